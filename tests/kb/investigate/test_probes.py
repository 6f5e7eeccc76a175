"""What the disk and the submit file add to an answer."""

import pytest

from service.answer import reply
from tests.joblogs import OUTPUT_MISSING
from tests.kb.investigate.folders import (
    MISSING_INPUT,
    NO_MODULE,
    TRACEBACK,
    ad,
    cluster_ran,
    event,
    exited,
    held,
    ran,
    said,
    started,
    submit_file,
    submitted,
)


def job(*lines, code=1, stderr=""):
    return {"a.log": ran("7.0", code), "a.err": stderr, "a.sub": submit_file("log = a.log", "error = a.err", *lines)}


def missed(name):
    return TRACEBACK.format(f"FileNotFoundError: [Errno 2] No such file or directory: '{name}'")


def held_for(name, written=None):
    log = submitted("7.0") + held("7.0", MISSING_INPUT.format(f"/home/ada/run/{name}"))
    return {"a.log": log, "a.sub": submit_file("log = a.log", f"transfer_input_files = {written or name}")}


def held_for_output(name):
    log = submitted("7.0") + started("7.0") + held("7.0", OUTPUT_MISSING.replace("fit.json", name), code=12)
    return {"a.log": log, "a.sub": submit_file("log = a.log", f"transfer_output_files = {name}")}


def script(*lines):
    return {"run.sh": "\n".join(["#!/bin/bash", *lines, ""])}


def bad_index(marks=""):
    lines = ["Traceback (most recent call last):", '  File "fit.py", line 2, in <module>']
    lines += ['    n = sys.argv[1].split("_")[2]', *[f"        {marks}"] * bool(marks)]
    return "\n".join([*lines, "IndexError: list index out of range", ""])


def printed(*lines, code=1):
    return job("output = a.out", code=code) | {"a.out": "\n".join(["reading", *lines, ""])}


def listed(command, queue):
    return {"a.sub": submit_file("log = a.log", "error = a.err", command, queue=queue)}


def got(arguments):
    attributes = {"Iwd": "/home/ada/run", "Cmd": "run.sh", "Err": "a.err", "JobSubmitFile": "a.sub"}
    return {"history.txt": ad("7.0", ExitCode=1, Args=arguments, **attributes)}


def of_cluster(number, text, cluster=7):
    return event(number, f"{cluster}.-1", 3, text)


PAUSED = of_cluster(37, "Job Materialization Paused\n\tvia condor_hold (by user ada)\n\tPauseCode 1\n\tHoldCode 1")
RESUMED = of_cluster(38, "Job Materialization Resumed\n\tvia condor_release (by user ada)")
BAD_ITEM = "failed to create ClassAd for Job 7.1 : Submit:-1:Parse error in expression: |\tRequestCpus = 3+|"
NOT_MADE = of_cluster(37, f"Job Materialization Paused\n\t{BAD_ITEM}\n\tPauseCode 1") + of_cluster(
    36, f"Cluster removed\n\tMaterialized 1 jobs from 1 items.\tPaused\n\t{BAD_ITEM.replace('|', ' ')}"
)
NO_COMMAND = "/scratch/dir_9/run.sh: line 2: probe_gpu: command not found\n"
R_ERROR = "Error in fit(d) : no fit\n"
SAVES = (
    "Traceback (most recent call last):\n    table.to_csv(name)\nFileNotFoundError: No such file or directory: 'r/x'"
)
RESULTS = "#!/bin/sh\nmkdir -p results\n./fit > results/fit.txt\n"
SEVERAL = {"a.log": cluster_ran(7, [0, 0, 0])}
DASH_SYNTAX = './run.sh: 2: Syntax error: "(" unexpected\n'
NOT_PACKED = (
    "tar: results: Cannot stat: No such file or directory\ntar: Exiting with failure status due to previous errors\n"
)
FROM_LIST = job(stderr=TRACEBACK.format("ValueError")) | listed("arguments = --rate $(rate)", "queue rate from l.txt")
FAULTS = {
    "other case": (held_for("data/in.csv") | {"Data/IN.csv": ""}, "input-file-missing", "`Data/IN.csv` does"),
    "other folder": (held_for("in.csv") | {"raw/in.csv": ""}, "input-file-missing", "`raw/in.csv` does"),
    "misspelt file": (held_for("gense.csv") | {"genes.csv": ""}, "input-file-missing", "`genes.csv` does"),
    "compressed": (held_for("in.csv") | {"in.csv.gz": ""}, "input-file-missing", "`in.csv.gz` does"),
    "no commas": (held_for("a.csv b.csv") | {"a.csv": "", "b.csv": ""}, "input-file-missing", "`a.csv, b.csv`"),
    "there now": (held_for("in.csv") | {"in.csv": ""}, "input-file-missing", "exists now"),
    "misspelt macro": (held_for("in_.csv", "in_$(Proces).csv"), "submit-macro-undefined", "meant `$(Process)`"),
    "absent macro": (held_for("in_.csv", "in_$(organ).csv"), "submit-macro-undefined", "became `in_.csv`"),
    "not transferred": (job(stderr=missed("in.csv")) | {"in.csv": ""}, "job-file-not-transferred", "Add `in.csv`"),
    "own module": (job(stderr=NO_MODULE) | {"gridfit.py": ""}, "job-file-not-transferred", "Add `gridfit.py`"),
    "own package": (job(stderr=NO_MODULE) | {"gridfit/__init__.py": ""}, "job-file-not-transferred", "Add `gridfit`"),
    "flattened": (job("transfer_input_files = d/in.csv", stderr=missed("d/in.csv")), "job-file-flattened", "`in.csv`"),
    "contents only": (job("transfer_input_files = d/", stderr=missed("d/e/x")), "job-file-flattened", "as `e/x`"),
    "absolute": (job(stderr=missed("/etc/passwd")), "job-file-only-on-access-point", "open it as `passwd`"),
    "kept folders": (
        job("transfer_input_files = d/in.csv", "preserve_relative_paths = true", stderr=missed("in.csv")),
        "job-file-not-found",
        "arrives as `d/in.csv`",
    ),
    "missing everywhere": (job(stderr=missed("in.csv")), "job-file-not-found", "in.csv"),
    "to be written": (job(stderr=SAVES) | {"r/x": ""}, "job-output-folder-missing", "`r/x`"),
    "a shell's variable": (
        job("arguments = in_${Process}.csv", stderr=missed("in_${Process}.csv")),
        "submit-macro-without-parentheses",
        "Write `$(Process)`",
    ),
    "a shell's variable that a shell expanded": (
        job("arguments = $Process", stderr=TRACEBACK.format("ValueError: costs $3")),
        "job-program-error",
        "",
    ),
    "timed out": (job(code=124), "job-command-timed-out", "`timeout`"),
    "an error in stdout": (
        job("output = a.out") | {"a.out": "reading\nERROR: unknown basis set\nmean error 0.1\n"},
        "job-program-error",
        "`ERROR: unknown basis set`",
    ),
    "a figure in stdout": (job("output = a.out") | {"a.out": "Error = 0.1\ntest error 3\n"}, "job-stderr-empty", ""),
    "results not copied": (
        job(code=0, stderr="cp: cannot create regular file '/store/ada/': No such file or directory\n"),
        "job-output-path-not-on-node",
        "`/store/ada`",
    ),
    "an environment that stayed behind": (
        job(stderr="./run.sh: line 2: venv/bin/activate: No such file or directory\n") | {"venv/bin/activate": ""},
        "job-environment-script-missing",
        "",
    ),
    "a wildcard": (held_for("d/*.csv") | {"d/a.csv": ""}, "input-file-missing", "the `*` counts"),
    "a comment": (held_for("a.csv # raw") | {"a.csv": ""}, "input-file-missing", "the `#` counts"),
    "a wildcard output": (held_for_output("*.csv") | script("./fit > a.csv"), "output-file-missing", "the `*` counts"),
    "written after cd": (
        held_for_output("r.csv") | script("mkdir run && cd run", "./fit > r.csv"),
        "output-file-missing",
        "list `run/r.csv`",
    ),
    "deleted": (held_for_output("r.csv") | script("./fit > r.csv", "rm -f *.csv"), "output-file-missing", "then runs"),
    "not waited for": (held_for_output("r.csv") | script("./fit > r.csv &"), "output-file-missing", "Put `wait`"),
    "left in an input folder": (
        job("transfer_input_files = proj", code=0) | script("cd proj", "./fit > r.csv") | {"proj/fit": ""},
        "output-left-in-subfolder",
        "`proj/r.csv`",
    ),
    "redirected into no folder": (
        job(stderr="./run.sh: line 2: res/a.txt: No such file or directory\n") | script("./fit > res/a.txt"),
        "job-output-folder-missing",
        "`res/a.txt`",
    ),
    "plotted into no folder": (
        job(stderr="Error in pdf(\"figs/a.pdf\") : cannot open file 'figs/a.pdf'\nExecution halted\n"),
        "job-output-folder-missing",
        "`figs/a.pdf`",
    ),
    "two lists of inputs": (
        job("transfer_input_files = a.csv", "transfer_input_files = b.csv", stderr=missed("a.csv")) | {"a.csv": ""},
        "job-file-not-transferred",
        "a later line",
    ),
    "usage": (job("output = a.out") | {"a.out": "Usage: run.sh input output\n"}, "job-arguments-missing", "Usage"),
    "R halted": (job(code=0, stderr=R_ERROR + "Execution halted\n"), "job-failure-swallowed", "no fit"),
    "a Node.js module": (job(stderr="Error: Cannot find module 'fitjs'\n"), "job-node-module-missing", "`fitjs`"),
    "a header": (
        job(stderr="s.c:1:10: fatal error: gsl/gsl_rng.h: No such file or directory\ncompilation terminated.\n"),
        "job-header-missing",
        "`gsl/gsl_rng.h`",
    ),
    "numbered from 1": (held_for("in_00.csv") | {"in_01.csv": ""}, "input-file-missing", "numbered from 1"),
    "padded number": (held_for("in_7.csv") | {"in_007.csv": ""}, "input-file-missing", "Write `in_007.csv`"),
    "split at a space": (
        job("transfer_input_files = my data.csv", stderr=missed("my")),
        "job-file-not-found",
        "Rename `my data.csv`",
    ),
    "empty input": (
        job("arguments = in.csv", "transfer_input_files = d/in.csv", stderr=TRACEBACK.format("StopIteration"))
        | {"d/in.csv": ""},
        "job-input-empty",
        "`d/in.csv` is empty",
    ),
    "an empty input beside another cause": (
        job("arguments = in.csv", "transfer_input_files = in.csv", stderr=NO_MODULE) | {"in.csv": ""},
        "job-python-package-missing",
        "",
    ),
    "an empty input that is no argument": (
        job("transfer_input_files = __init__.py", stderr=TRACEBACK.format("StopIteration")) | {"__init__.py": ""},
        "job-program-error",
        "StopIteration",
    ),
    "no argument": (job("arguments = 3", stderr=bad_index("~~~~~~~~^^^")), "job-arguments-missing", ""),
    "no argument, unmarked": (job(stderr=bad_index()), "job-arguments-missing", ""),
    "another index": (job(stderr=bad_index("~" * 22 + "^^^")), "job-program-error", "IndexError"),
    "another index, unmarked": (job("arguments = a_b", stderr=bad_index()), "job-program-error", "IndexError"),
    "refused connection": (
        job(stderr=TRACEBACK.format("urllib.error.URLError: <urlopen error [Errno 111] Connection refused>")),
        "job-network-unavailable",
        "",
    ),
    "an output of another name": (
        held_for_output("model.json") | {"run.sh": "#!/usr/bin/python3\nopen('weights.json', 'w')\n"},
        "output-file-missing",
        "list `weights.json`",
    ),
    "an unguarded command": (
        job(code=0, stderr=NO_COMMAND) | {"run.sh": "#!/bin/bash\nprobe_gpu\necho done\n"},
        "job-command-missing",
        "exited 0 all the same",
    ),
    "one name in a program": (
        job("arguments = $(Process)") | SEVERAL | {"run.sh": "#!/usr/bin/python3\nt.to_csv('r.csv')\n", "r.csv": ""},
        "output-overwritten-by-other-jobs",
        "`r.csv`",
    ),
    "beside copies of the submit file": (
        job(code=0) | {"run.sh": RESULTS, "copy.sub": job()["a.sub"], "a.submit.bak": job("priority = 1")["a.sub"]},
        "output-left-in-subfolder",
        "",
    ),
    "held cluster, released job": (
        job(code=0) | {"a.log": ran("7.0", 0) + PAUSED},
        "cluster-materialization-paused",
        "`condor_release 7`",
    ),
    "a job that cannot be made": (
        job(code=0) | {"a.log": ran("7.0", 0) + NOT_MADE},
        "cluster-materialization-paused",
        "RequestCpus = 3+",
    ),
    "got over": (
        job(stderr=missed("in.csv") + "ok\n" * 50 + NO_MODULE) | {"in.csv": ""},
        "job-python-package-missing",
        "",
    ),
    "misspelt command": (
        job("transfer_input_file = in.csv", stderr=missed("in.csv")) | {"in.csv": ""},
        "submit-command-misspelt",
        "Write `transfer_input_files`",
    ),
    "idle for a custom resource": (
        {"a.log": submitted("7.0"), "a.sub": submit_file("log = a.log", "request_mem = 2048")},
        "submit-command-misspelt",
        "Write `request_memory`",
    ),
    "never submitted": ({"a.sub": submit_file("request_memroy = 8GB")}, "submit-command-misspelt", "request_memory"),
    "after queue": (
        job(stderr=missed("in.csv"))
        | {"a.sub": submit_file("log = a.log", "error = a.err") + "transfer_input_files = in.csv\n", "in.csv": ""},
        "submit-multiple-queue-statements",
        "`transfer_input_files` stands after",
    ),
    "a slip that does not matter": (job("notifcation = never", stderr=NO_MODULE), "job-python-package-missing", ""),
    "a slip beside another cause": (job("argument = 3", stderr=NO_MODULE), "job-python-package-missing", ""),
    "stderr redirected": (
        job("arguments = 3") | {"run.sh": "#!/bin/sh\n./fit > fit$1.txt 2>&1\n", "fit3.txt": NO_MODULE},
        "job-python-package-missing",
        "gridfit",
    ),
    "silent grep": (
        job() | {"run.sh": "#!/bin/sh\nset -e\ngrep x in.txt\nls\n"},
        "job-stderr-empty",
        "`grep x in.txt`",
    ),
    "one name for all jobs": (
        job("arguments = $(Process)") | SEVERAL | {"run.sh": "#!/bin/sh\n./fit $1 > r.csv\n", "r.csv": ""},
        "output-overwritten-by-other-jobs",
        "all of them write `r.csv`",
    ),
    "left in a subfolder": (job(code=0) | {"run.sh": RESULTS}, "output-left-in-subfolder", "files = results"),
    "said to be saved": (printed("Saved model to run_3/m.pt", code=0), "output-left-in-subfolder", "`run_3/m.pt`"),
    "said to be saved after cd": (
        printed("saved fit.txt", code=0) | script("tar xzf proj.tgz", "cd proj", "./fit"),
        "output-left-in-subfolder",
        "`proj/fit.txt`",
    ),
    "missed on stdout": (printed("Input file m.dat not found") | {"m.dat": ""}, "job-file-not-transferred", "`m.dat`"),
    "missed on stdout, and got over": (
        printed("m.dat does not exist", "using defaults", "step 1", "step 2") | {"m.dat": ""},
        "job-stderr-empty",
        "",
    ),
    "not opened": (job(stderr="Could not read p.yaml\n") | {"p.yaml": ""}, "job-file-not-transferred", "`p.yaml`"),
    "not opened for another reason": (
        job(stderr="Could not read p.yaml: bad key on line 3\n") | {"p.yaml": ""},
        "job-program-error",
        "",
    ),
    "not opened by a full path": (job(stderr="Could not read /etc/passwd\n"), "job-program-error", ""),
    "not opened on a shared disk": (
        job("should_transfer_files = if_needed", stderr="Could not read p.yaml\n") | {"p.yaml": ""},
        "job-program-error",
        "",
    ),
    "written to a full path": (
        job(stderr=SAVES.replace("r/x", "/store/ada/x")),
        "job-output-path-not-on-node",
        "`/store/ada/x`",
    ),
    "written below /tmp": (job(stderr=SAVES.replace("r/x", "/tmp/r/x")), "job-output-folder-missing", "`mkdir -p`"),
    "not unpacked": (job(code=0, stderr="\ngzip: r.gz: not in gzip format\n"), "job-input-corrupt", "all the same"),
    "not packed": (job(code=0, stderr=NOT_PACKED), "job-failure-swallowed", "results: Cannot stat"),
    "an array under sh": (
        job(code=2, stderr=DASH_SYNTAX) | {"run.sh": "#!/bin/sh\nfiles=(a b)\n"},
        "job-script-needs-bash",
        "`files=(a b)`",
    ),
    "a test under sh": (
        job(stderr="./run.sh: 2: [[: not found\n") | {"run.sh": "#!/bin/sh\n[[ -f a ]]\n"},
        "job-script-needs-bash",
        "first line of run.sh",
    ),
    "a slip under sh": (
        job(code=2, stderr=DASH_SYNTAX) | {"run.sh": "#!/bin/sh\necho a (b)\n"},
        "job-shell-syntax-error",
        "",
    ),
    "a variable of another name": (
        job(stderr=bad_index()) | listed("arguments = $(infile)", "queue path from list.txt") | got(""),
        "submit-macro-undefined",
        "meant `$(path)`",
    ),
    "an optional macro": (
        FROM_LIST | listed("arguments = $(rate) $(extra)", "queue rate, note from l.txt") | got("3"),
        "job-program-error",
        "",
    ),
    "a header row as a file": (
        held_for("sample.dat") | listed("transfer_input_files = $(sample).dat", "queue sample, seed from list.txt"),
        "submit-list-has-header",
        "`transfer_input_files = sample.dat`",
    ),
    "a header row as arguments": (FROM_LIST | got("--rate Rate"), "submit-list-has-header", "[1:]"),
    "a first row that is no header": (FROM_LIST | got("--rate 3"), "job-program-error", ""),
}
HEALTHY = {
    "R went on": job(code=0, stderr=R_ERROR + "done\n"),
    "a command that only shows something": job(code=0, stderr=NO_COMMAND.replace("probe_gpu", "nvidia-smi")),
    "back from a folder": job(code=0) | script("cd proj", "cd ..", "./fit > r.csv") | {"r.csv": ""},
    "a command that may fail": job(code=0, stderr=NO_COMMAND) | {"run.sh": "#!/bin/bash\nprobe_gpu || echo CPU\n"},
    "a resumed cluster": job(code=0) | {"a.log": ran("7.0", 0) + PAUSED + RESUMED},
    "another cluster is paused": job(code=0) | {"a.log": ran("7.0", 0) + PAUSED.replace("(007", "(005")},
    "results came back": job(code=0) | {"run.sh": RESULTS, "results/fit.txt": ""},
    "results are listed": job("transfer_output_files = fit.txt", code=0) | {"run.sh": RESULTS},
    "results are packed": job(code=0) | {"run.sh": RESULTS + "tar czf all.tgz results\n"},
    "a name for each job": job("arguments = $(Process)") | SEVERAL | {"run.sh": "#!/bin/sh\n./fit > r$1\n", "r0": ""},
    "a scratch folder": job(code=0) | {"run.sh": RESULTS.replace("results", "tmp")},
    "a macro named like a command": job("argument = 3", "arguments = $(argument)", code=0),
    "saved and sent away": printed("wrote out/a.csv", code=0) | script("./fit", "cp -r $1 /store"),
    "saved and back": printed("wrote out/a.csv", code=0) | {"out/a.csv": ""},
    "saved for the job's own use": printed("wrote tmp/a.csv", code=0),
    "an optional file": job(code=0, stderr="Could not read p.yaml\n") | {"p.yaml": ""},
    "a working file": printed("Writing index to idx/a.bin", code=0),
    "no checkpoint to unpack": job(code=0, stderr="tar (child): c.tgz: Cannot open: No such file or directory\n"),
    "a place that was only tried": job(
        code=0, stderr="mkdir: cannot create directory '/a/b': No such file or directory\n"
    ),
    "nothing more to pack": job(code=0, stderr=NOT_PACKED.replace("results", "*.png")),
    "a warning": job(code=0, stderr="WARNING: model.pt does not exist\n") | {"model.pt": ""},
}


@pytest.mark.parametrize(("files", "case", "words"), FAULTS.values(), ids=FAULTS)
def test_the_specific_thing_is_named(why, files, case, words):
    first = why(files, ".").matches[0]
    assert first.id == case
    assert words in said(first)


@pytest.mark.parametrize("files", HEALTHY.values(), ids=HEALTHY)
def test_a_healthy_job_is_clean(why, files):
    assert why(files, ".").verdict == "clean"


@pytest.mark.parametrize(
    ("files", "wrong"),
    [
        (job("output = a.out", "arguments = $output_dir/x", stderr=missed("$output_dir/x")), "$(output)"),
        (job("transfer_input_files = __init__.py", stderr=NO_MODULE) | {"__init__.py": ""}, "arrives as"),
        (job() | script("set -e", "if ls | grep -q x; then echo found; fi"), "grep -q x"),
        (job() | script("set -e", "while ls | grep -q x", "do sleep 1; done"), "grep -q x"),
    ],
)
def test_what_only_looks_like_a_slip_is_not_named(why, files, wrong):
    assert wrong not in said(why(files, ".").matches[0])


def test_an_exact_cause_stands_without_the_general_text_and_steps(why, folder):
    general = why(held_for("genes.csv"), ".").matches[0]
    exact = why({"Genes.csv": ""}, ".").matches[0]
    assert "earlier DAG node" in general.cause and "restore the file" in " ".join(general.fix)
    assert exact.cause.endswith("letter case, which counts.")
    assert [step[:36] for step in exact.fix] == [
        "Write `Genes.csv` in place of `genes",
        'It worked if the job log shows "Job ',
    ]


@pytest.mark.parametrize("target", [".", "7"])
def test_a_job_that_was_never_made_is_found_by_its_cluster(why, target):
    answer = why(job(code=0) | {"a.log": ran("7.0", 0) + NOT_MADE}, target)
    assert ([match.id for match in answer.matches], answer.unexplained) == (["cluster-materialization-paused"], [])


def sent_back(code):
    evicted = f"Job was evicted.\n\t(0) Job terminated and was requeued\n\t(1) Normal termination (return value {code})"
    rule = "\n\tThe job attribute OnExitRemove expression 'ExitCode == 7' evaluated to FALSE"
    return submitted("7.0") + (started("7.0") + event(4, "7.0", 2, evicted + rule)) * 3


def test_a_hold_that_is_released_again_and_again_ends_with_how_to_stop_that(why):
    released = event(13, "7.0", 2, "Job was released.\n\tThe job attribute PeriodicRelease expression 'true' evaluated")
    files = held_for("in.csv")
    files["a.log"] += released + held("7.0", MISSING_INPUT.format("/home/ada/run/in.csv"), minute=3)
    assert "condor_rm 7.0" in why(files, ".").matches[0].fix[-1]


def test_a_rule_that_sends_back_a_job_that_succeeded_is_the_cause(why):
    answer = why(job() | {"a.log": sent_back(0)}, ".")
    assert [match.id for match in answer.matches] == ["job-rerun-after-success"]


def test_the_retries_of_a_job_that_failed_them_all_are_not_over(why):
    answer = why(job(stderr=NO_MODULE) | {"a.log": sent_back(1) + started("7.0") + exited("7.0", 1)}, ".")
    assert "failed in the end too" in answer.matches[0].cause
    assert answer.earlier == []


def test_a_job_in_a_loop_gets_its_file_named_and_is_submitted_once(why):
    log = sent_back(1)
    first = why(job(stderr=missed("in.csv")) | {"a.log": log, "in.csv": ""}, ".").matches[0]
    assert first.id == "job-file-not-transferred"
    assert [step[:14] for step in first.fix if "resubmit" in step.lower()] == ["Remove the job"]


@pytest.mark.parametrize(
    ("stderr", "verdict"), [("cannot reach the catalogue\n", "match"), ("cannot reach it\nstep 2\n", "possible")]
)
def test_an_error_is_sure_if_it_is_the_last_that_a_failed_job_said(why, stderr, verdict):
    assert why(job(code=3, stderr=stderr), ".").verdict == verdict


@pytest.mark.parametrize("ending", ["(1) Normal termination (return value 127)", "(0) Abnormal termination (signal 9)"])
@pytest.mark.parametrize("before", ["", ran("7.0", 0, node="fit")])
def test_the_end_of_a_post_script_is_not_the_job_s(stock, before, ending):
    answer = stock.diagnose(before + event(16, "7.0", 3, f"POST Script terminated.\n\t{ending}\n    DAG Node: fit"))
    assert ([match.id for match in answer.matches], answer.unexplained) == (["dag-post-script-failed"], [])
    assert ("The job itself exited 0" in answer.matches[0].cause) == bool(before)


def test_the_printed_answer_quotes_the_program_before_the_log(why):
    words = "terminate called after throwing an instance of 'std::out_of_range'\n"
    ads = ad("7.0", ExitCode=134, Iwd="/run", Err="a.err", UserLog="a.log")
    answer = why(job(code=134, stderr=words) | {"ads.txt": ads}, "a.log", "ads.txt")
    assert answer.matches[0].id == "job-aborted-itself"
    assert "std::out_of_range" in reply(answer)


def test_the_printed_answer_quotes_both_lines_of_one_error(why):
    lines = ["Traceback (most recent call last):", '  File "<frozen os>", line 709, in __getitem__', "KeyError: 'REF'"]
    assert "KeyError: 'REF'" in reply(why(job(stderr="\n".join(lines)), "."))


def test_a_link_to_nothing_is_named(why, folder):
    (folder / "in.csv").symlink_to("gone.csv")
    assert "is a symbolic link" in why(held_for("in.csv"), ".").matches[0].cause


@pytest.mark.parametrize(
    ("missing", "other"), [("in_1.csv", "in_2.csv"), ("a.csv", "b.csv"), ("setA.fq", "setB.fq"), ("ka.fq", "kb.fq")]
)
def test_the_next_file_of_a_series_is_no_misspelling(why, missing, other):
    assert other not in said(why(held_for(missing) | {other: ""}, ".").matches[0])


def test_a_pasted_dagman_out_names_the_held_node_and_its_job(stock):
    lines = [
        "Event: ULOG_EXECUTE for HTCondor Node split (3.0.0) {03/14/26 09:00:00}",
        "Event: ULOG_JOB_HELD for HTCondor Node fit (4.0.0) {03/14/26 09:00:00}",
        "  Hold reason: Failed to execute '/home/ada/fit': (errno=8: 'Exec format error')",
    ]
    first = stock.diagnose("".join(f"03/14/26 09:10:00 {line}\n" for line in lines)).matches[0]
    assert (first.id, first.jobs) == ("exec-format-error", ["4.0"])
    assert "node fit" in first.cause


LAUNCHED = (
    TRACEBACK.format("AttributeError: no layer called head")
    + TRACEBACK.format("torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ")
    + "  rank : 1\n" * 40
)


@pytest.mark.parametrize("code", [0, 1])
def test_a_launcher_s_error_yields_to_that_of_its_program(why, code):
    assert "no layer called head" in why(job(code=code, stderr=LAUNCHED), ".").matches[0].cause


def test_the_first_of_a_run_of_errors_is_quoted(why):
    errors = "".join(f"fit.C:{line}:1: error: no member named {name}\n" for line, name in enumerate("abcdef"))
    assert "no member named a" in said(why(job(stderr=errors), ".").matches[0])


def test_what_is_left_of_a_shared_stderr_comes_before_bare_exits(why):
    files = job(stderr=NO_MODULE) | {"a.log": cluster_ran(7, [1, 1, 1])}
    assert [match.jobs for match in why(files, ".").matches] == [["7.2"], ["7.0", "7.1"]]


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [
        ({"a": "1111", "b": "0000", "c": "0000"}, "4 of 4 jobs on a.example.org, and 0 of 8 elsewhere"),
        ({"a": "1100", "b": "1000", "c": "1100"}, "on 3 machines, and no one of them is to blame"),
        ({"a": "1111"}, None),
        ({"a": "11100000", "b": "00"}, None),
    ],
)
def test_a_machine_is_blamed_only_if_its_jobs_fail_more_than_others(why, outcomes, words):
    runs = list(enumerate((host, code) for host, codes in outcomes.items() for code in codes))
    log = "".join(
        submitted(f"7.{n}") + started(f"7.{n}", host=host) + exited(f"7.{n}", code) for n, (host, code) in runs
    )
    cause = why({"a.log": log}, "a.log").matches[0].cause
    assert words in cause if words else "blame" not in cause


@pytest.mark.parametrize(
    ("asked", "case"), [({}, "job-gpu-not-requested"), ({"RequestGPUs": 1}, "job-gpu-driver-too-old")]
)
def test_cuda_s_complaint_is_read_against_the_job_s_request(why, asked, case):
    saved = ad("7.0", ExitCode=1, Iwd="/home/ada", Err="a.err", RequestMemory=2048, **asked)
    stderr = TRACEBACK.format("RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version")
    answer = why({"history.txt": saved, "a.err": stderr}, ".")
    assert (answer.verdict, [match.id for match in answer.matches]) == ("match", [case])


def test_one_crash_comes_before_the_evictions_of_several_jobs(why):
    log = "".join(map(submitted, ["7.0", "7.1", "7.2"])) + started("7.0") + exited("7.0", 139)
    for minute in range(2, 12, 2):
        for name in ("7.1", "7.2"):
            log += started(name, minute) + event(4, name, minute + 1, "Job was evicted.\n\t(0) CPU times")
    assert [match.jobs for match in why({"a.log": log}, "a.log").matches] == [["7.0"], ["7.1", "7.2"]]


@pytest.mark.parametrize(("missing", "is_said"), [([0], True), ([0, 3], False)])
def test_files_are_not_numbered_from_1_if_others_are_missing_too(why, missing, is_said):
    log = "".join(submitted(f"7.{n}") + held(f"7.{n}", MISSING_INPUT.format(f"/home/ada/run/in_{n}")) for n in missing)
    files = {"a.log": log, "a.sub": submit_file("log = a.log", "transfer_input_files = in_$(Process)"), "in_1": "x"}
    (match,) = why(files, ".").matches
    assert (match.id, "numbered from 1" in match.cause) == ("input-file-missing", is_said)
