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
        (BUG + NO_COPY, "match", OWN, "KeyError"),
        (BUG + "Exception ignored in: <function close>\n" + FRAMES + "OSError: closed\n", "match", OWN, "KeyError"),
        (FRAMES + "cards.BadCard: card 7\n", "match", OWN, "BadCard"),
        (" 10%|# |\r 20%|## |\r" * 900 + NO_MODULE, "match", MISSING, "lmfit"),
        ("starting\nbad sample sheet, giving up\n+ exit 3\n", "possible", OWN, "sample sheet"),
        ("./run.sh: line 2: conda: command not found\n" + NOISE + NO_MODULE, "match", "job-conda-not-found", "conda"),
    ],
    ids=range(12),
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
        ("rm: cannot remove 'tmp': No such file or directory\n", "clean"),
    ],
)
def test_a_job_that_exited_0(stock, stderr, verdict):
    assert answer(stock, 0, err=stderr).verdict == verdict


def test_stdout_counts_only_where_a_failed_jobs_stderr_says_nothing(stock):
    assert answer(stock, 1, err="", out=NO_MODULE).matches[0].id == MISSING
    assert answer(stock, 1, err=BUG, out=NO_MODULE).matches[0].id == OWN
    assert answer(stock, 1, err="starting\n", out=NO_MODULE).matches[0].id == MISSING
    assert answer(stock, 0, err="", out=NO_MODULE).verdict == "clean"
