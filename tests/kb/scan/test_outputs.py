"""A failed job is counted under what its own stderr says."""

from pathlib import Path

import pytest

from tests.joblogs import classic, exited, life, started, submitted
from tests.kb.scan.site import counts
from tests.kb.scan.test_listings import as_long

NO_MODULE = (
    'Traceback (most recent call last):\n  File "fit.py", line 1, in <module>\n'
    "ModuleNotFoundError: No module named 'lmfit'\n"
)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def ended(*codes):
    jobs = [f"7.{proc}" for proc in range(len(codes))]
    ends = (life(job, started(), exited(code)) for job, code in zip(jobs, codes, strict=True))
    return classic([*((job, submitted()) for job in jobs), *(event for end in ends for event in end)])


def test_a_jobs_folder_gives_one_failed_job_and_nothing_of_its_submit_file(site):
    submit = "executable = run.sh\nrequest_memory = 1GB\nerror = job.err\nqueue\n"
    script = "#!/bin/sh\npython3 fit.py || echo 'ERROR: cannot fit'\n"
    write({"a/job.log": ended(1), "a/job.err": NO_MODULE, "a/job.out": "", "a/job.sub": submit, "a/run.sh": script})
    report = site.scan_paths(["a"])
    assert (counts(report), report["held"], report["files"]) == ([("job-python-package-missing", 1)], 0, 5)
    (group,) = report["groups"]
    assert (group["jobs"], group["example"]["file"], group["example"]["line"]) == (["7.0"], "a/job.err", 3)
    assert group["first"]
    assert counts(site.merge(report)) == counts(report)


@pytest.mark.parametrize("log", [{"a/job.log": ended(1)}, {}])
def test_an_error_that_a_stderr_repeats_counts_once(site, log):
    write(log | {"a/job.err": NO_MODULE * 2})
    assert counts(site.scan_paths(["a"])) == [("job-python-package-missing", 1)]


def test_each_job_of_a_cluster_has_its_own_stderr(site):
    errors = {"7.0": NO_MODULE, "7.1": NO_MODULE, "7.2": "warning: slow\n", "7.3": ""}
    write({"a/log/job.log": ended(1, 1, 0, 1, 1)} | {f"a/err/job.{job}.err": text for job, text in errors.items()})
    assert {group["case"]: group["jobs"] for group in site.scan_paths(["a"])["groups"]} == {
        "job-python-package-missing": ["7.0", "7.1"],
        "job-stderr-empty": ["7.3"],
        "job-exit-nonzero": ["7.4"],
    }


def test_the_history_names_each_jobs_stderr_even_in_a_copied_folder(site):
    ads = [
        {
            "ClusterId": cluster,
            "Err": "job.err",
            "ExitCode": 1,
            "Iwd": f"/home/ada/{folder}",
            "JobStatus": 4,
            "ProcId": 0,
        }
        for cluster, folder in enumerate(("fit", "plot"), 1)
    ]
    write({"copy/history": as_long(ads), "copy/plot/job.err": NO_MODULE})
    assert {group["case"]: group["jobs"] for group in site.scan_paths(["copy"])["groups"]} == {
        "job-exit-nonzero": ["1.0"],
        "job-python-package-missing": ["2.0"],
    }


def test_the_end_of_a_long_stderr_is_quoted_where_it_stands(site, monkeypatch):
    monkeypatch.setattr("kb.scan.run.MOST_READ", 1000)
    write({"a/job.log": ended(1), "a/job.err": "step done\n" * 500 + NO_MODULE})
    assert site.scan_paths(["a"])["groups"][0]["example"]["line"] == 503


def test_a_stderr_of_no_known_job_is_only_possible(site):
    (group,) = site.scan(**{"job.err": NO_MODULE})["groups"]
    assert (group["case"], group["possible"]) == ("job-python-package-missing", 1)


@pytest.mark.parametrize(
    ("own", "others"),
    [("job.err", ["old.err"]), ("fit.7.0.err", ["fit.6.0.err", "job.err"]), (None, ["a.err", "b.err"])],
)
def test_a_folders_only_job_gets_one_stderr_at_most(site, own, others):
    write({"a/job.log": ended(1)} | {f"a/{name}": NO_MODULE for name in others})
    write({f"a/{own}": "run.sh: line 2: fitter: command not found\n"} if own else {})
    jobs = {group["example"]["file"]: group["jobs"] for group in site.scan_paths(["a"])["groups"]}
    assert jobs == {f"a/{own or 'job.log'}": ["7.0"], f"a/{others[0]}": []}
