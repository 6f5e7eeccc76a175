import pytest

from tests.lab import recording


def test_excerpts_come_back_as_they_were_saved(tmp_path):
    excerpts = {"job.log": "one\r\n\ttwo\n", "condor_q -hold": "\n\n1.0 alice\n"}
    recording.save(tmp_path / "run.txt.gz", excerpts)
    assert recording.load(tmp_path / "run.txt.gz") == excerpts


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ('<127.0.0.1:9618>#1766640000#1#[Encryption="YES";]', "5e" * 32),
        ("TransferKey=1#", "694cd2a07f3b11c4d2e9a05b"),
        ("token ", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJib2IifQ.c2lnbmF0dXJl"),
    ],
)
def test_secrets_are_scrubbed(before, secret):
    assert recording.scrub(f"{before}{secret} failed") == f"{before}... failed"
