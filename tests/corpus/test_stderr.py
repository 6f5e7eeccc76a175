"""Whole stderr texts, beside the log of a job that failed, of one that succeeded, or alone."""

from pathlib import Path

import pytest
import yaml

from tests.joblogs import classic, exited, life, started

ENTRIES = yaml.safe_load(Path(__file__).with_name("stderr.yaml").read_text(encoding="utf-8"))
FAILED, SUCCEEDED = (classic(life("7.0", started(), exited(code))) for code in (1, 0))
NOISE = "".join(f"[{step}] loss=0.{step} error rate 0.0{step}, failed fits: 0\n" for step in range(3000))


def entries(keep):
    return pytest.mark.parametrize("entry", [*filter(keep, ENTRIES)], ids=lambda entry: entry["id"])


@entries(lambda entry: entry["case"])
def test_a_known_error_is_named_with_what_it_is_about(stock, entry):
    diagnosis = stock.diagnose({"job.log": FAILED, "job.err": entry["stderr"]})
    first = diagnosis.matches[0]
    assert (diagnosis.verdict, first.id) == (entry.get("verdict", "match"), entry["case"])
    assert [value for value in entry.get("values", {}).values() if str(value) not in first.cause + str(first.fix)] == []


@entries(lambda entry: entry["case"] and entry["case"].startswith("job-"))
def test_pasted_alone_it_is_possible(stock, entry):
    diagnosis = stock.diagnose(entry["stderr"])
    assert (diagnosis.verdict, diagnosis.matches[0].id) == ("possible", entry["case"])


@entries(lambda entry: entry.get("kind") == "bug")
def test_a_plain_bug_is_quoted_from_among_thousands_of_lines(stock, entry):
    first = stock.diagnose({"job.log": FAILED, "job.err": NOISE + entry["stderr"]}).matches[0]
    assert any(entry["line"] in evidence.text for evidence in first.evidence)
    assert first.id == "job-program-error"


@entries(lambda entry: entry.get("kind") == "healthy")
def test_the_noise_of_a_job_that_succeeded_is_clean(stock, entry):
    assert stock.diagnose({"job.log": SUCCEEDED, "job.err": entry["stderr"]}).verdict == "clean"
