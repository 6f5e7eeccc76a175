"""What the disk and the submit file add to an answer."""

import pytest

from tests.joblogs import OUTPUT_MISSING
from tests.kb.investigate.folders import (
    MISSING_INPUT,
    NO_MODULE,
    TRACEBACK,
    ad,
    cluster_ran,
    event,
    held,
    held_for,
    job,
    missed,
    ran,
    said,
    started,
    submit_file,
    submitted,
)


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


def got(arguments, **more):
    attributes = {"Iwd": "/home/ada/run", "Cmd": "run.sh", "Err": "a.err", "JobSubmitFile": "a.sub"}
    return {"history.txt": ad("7.0", ExitCode=1, Args=arguments, **attributes, **more)}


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
    "input listed since": (
        job("transfer_input_files = b.csv, a.csv", stderr=missed("a.csv"))
        | got("", TransferInput="b.csv")
        | {"a.csv": ""},
        "job-file-not-transferred",
        "changed after this job was submitted",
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


def test_a_link_to_nothing_is_named(why, folder):
    (folder / "in.csv").symlink_to("gone.csv")
    assert "is a symbolic link" in why(held_for("in.csv"), ".").matches[0].cause


@pytest.mark.parametrize(
    ("missing", "other"), [("in_1.csv", "in_2.csv"), ("a.csv", "b.csv"), ("setA.fq", "setB.fq"), ("ka.fq", "kb.fq")]
)
def test_the_next_file_of_a_series_is_no_misspelling(why, missing, other):
    assert other not in said(why(held_for(missing) | {other: ""}, ".").matches[0])


@pytest.mark.parametrize(("missing", "is_said"), [([0], True), ([0, 3], False)])
def test_files_are_not_numbered_from_1_if_others_are_missing_too(why, missing, is_said):
    log = "".join(submitted(f"7.{n}") + held(f"7.{n}", MISSING_INPUT.format(f"/home/ada/run/in_{n}")) for n in missing)
    files = {"a.log": log, "a.sub": submit_file("log = a.log", "transfer_input_files = in_$(Process)"), "in_1": "x"}
    (match,) = why(files, ".").matches
    assert (match.id, "numbered from 1" in match.cause) == ("input-file-missing", is_said)
