"""Which lines of a job's stderr decide."""

import pytest

from tests.joblogs import classic, exited, life, started

FRAMES = 'Traceback (most recent call last):\n  File "fit.py", line 3, in <module>\n    go()\n'
BUG, NO_MODULE = FRAMES + "KeyError: 'pt'\n", FRAMES + "ModuleNotFoundError: No module named 'lmfit'\n"
NOISE = "".join(f"INFO read event {number} from /store/{number * 7919:x}.root\n" for number in range(500))
NO_COPY = "mv: cannot stat 'out.txt': No such file or directory\n"
OWN, MISSING = "job-program-error", "job-python-package-missing"


def answer(stock, code, **output):
    files = {f"job.{kind}": text for kind, text in output.items()}
    return stock.diagnose({"job.log": classic(life("7.0", started(), exited(code))), **files})


@pytest.mark.parametrize(
    ("stderr", "verdict", "case", "quoted"),
    [
        (NOISE + NO_MODULE + NOISE, "match", MISSING, "lmfit"),
        (NOISE + BUG + NOISE, "match", OWN, "KeyError"),
        (NO_MODULE + NOISE + BUG, "match", OWN, "KeyError"),
        (NO_MODULE + FRAMES + "RuntimeError: install the extras\n", "match", MISSING, "lmfit"),
        ("WARNING: ImportError: No module named 'apex'\n" + BUG, "match", OWN, "KeyError"),
        ("vault: ERROR: the allocation is frozen\n" + NO_COPY, "match", OWN, "frozen"),
        ("./run.sh: line 4: syntax error: unexpected end of file\n", "match", "job-shell-syntax-error", "end of file"),
        ("wc: 'reads.txt'$'\\r': No such file or directory\n", "match", "job-script-has-crlf", "reads"),
        (
            "Cannot write out/a.tsv: No such file or directory at fit.pl line 3.\n",
            "match",
            "job-output-folder-missing",
            "out/a",
        ),
        (BUG + NO_COPY, "match", OWN, "KeyError"),
        (BUG + "Exception ignored in: <function close>\n" + FRAMES + "OSError: closed\n", "match", OWN, "KeyError"),
        (FRAMES + "cards.BadCard: card 7\n", "match", OWN, "BadCard"),
        (" 10%|# |\r 20%|## |\r" * 900 + NO_MODULE, "match", MISSING, "lmfit"),
        ("starting\nbad sample sheet, giving up\n+ exit 3\n", "possible", OWN, "sample sheet"),
        ("./run.sh: line 2: conda: command not found\n" + NOISE + NO_MODULE, "match", "job-conda-not-found", "conda"),
    ],
    ids=range(15),
)
def test_a_failed_job(stock, stderr, verdict, case, quoted):
    diagnosis = answer(stock, 1, err=stderr)
    first = diagnosis.matches[0]
    assert (diagnosis.verdict, first.id, quoted in first.evidence[0].text) == (verdict, case, True)


@pytest.mark.parametrize(
    ("stderr", "verdict"),
    [
        (BUG + "+ echo cleaning up\n" * 30, "possible"),
        ("Error: the server did not answer, retrying\ndone\n", "clean"),
        ("Error: the server did not answer\n", "possible"),
        ("WARNING:root:no cache, computing anew\n" + BUG, "clean"),
        (BUG.replace("<module>", "load_cache"), "clean"),
        ("rm: cannot remove 'tmp': No such file or directory\n", "clean"),
    ],
)
def test_a_job_that_exited_0(stock, stderr, verdict):
    assert answer(stock, 0, err=stderr).verdict == verdict


def test_stdout_counts_only_where_a_failed_jobs_stderr_says_nothing(stock):
    assert answer(stock, 1, err="", out=NO_MODULE).matches[0].id == MISSING
    assert answer(stock, 1, err=BUG, out=NO_MODULE).matches[0].id == OWN
    assert answer(stock, 1, err="starting\n", out=NO_MODULE).matches[0].id == MISSING


def test_a_crash_at_the_end_of_stdout_was_swallowed_by_a_pipe(stock):
    assert answer(stock, 0, err="", out=NO_MODULE).verdict == "possible"
    assert answer(stock, 0, err="", out="Error: 0.02\n").verdict == "clean"


def test_jobs_with_different_errors_have_different_faults(stock):
    errors = [
        BUG,
        BUG.replace("'pt'", "'eta'"),
        FRAMES + "ValueError: bad shape\n",
        NO_MODULE,
        NO_MODULE.replace("lmfit", "h5py"),
    ]
    log = classic([event for proc in range(5) for event in life(f"7.{proc}", started(), exited(1))])
    diagnosis = stock.diagnose({"job.log": log} | {f"7.{proc}.err": text for proc, text in enumerate(errors)}, top=9)
    assert sorted(match.jobs for match in diagnosis.matches) == [["7.0", "7.1"], ["7.2"], ["7.3"], ["7.4"]]


def test_a_scripts_own_name_is_not_the_file_that_it_missed(stock):
    first = answer(stock, 2, err="Cannot read in/a.tsv: No such file or directory at /srv/fit.pl line 3.\n").matches[0]
    assert "`/srv/fit.pl`" not in first.cause


def test_the_quoted_error_is_not_also_listed_as_unexplained(stock):
    diagnosis = stock.diagnose(classic(life("7.0", started(), exited(3))) + "stagectl: ERROR: the window is closed\n")
    assert (diagnosis.matches[0].id, diagnosis.unexplained) == (OWN, [])


@pytest.mark.parametrize(
    ("stderr", "verdict"),
    [
        (NO_COPY, "possible"),
        (NO_COPY.replace("out.txt", "*.tmp"), "clean"),
        (NO_COPY + "Using the defaults\n", "clean"),
    ],
)
def test_a_job_that_exits_0_right_after_it_found_nothing_to_copy(stock, stderr, verdict):
    assert answer(stock, 0, err=stderr).verdict == verdict
