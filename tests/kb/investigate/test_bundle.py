import getpass
import io
import json
import zipfile
from pathlib import Path

import pytest

from kb.errors import BadInput, InputTooLarge
from kb.investigate.bundle import MANIFEST, unpack
from tests.kb.investigate.folders import NO_MODULE, ad, ran, submit_file

FIXTURE = Path(__file__).parents[2] / "fixtures/1.1/bundle.zip"
FILES = {"a.log": ran("7.0"), "a.err": "cat: in.txt: No such file or directory\n", "in.txt": "private results"}
FILES["a.sub"] = submit_file("log = a.log", "error = a.err")


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def manifest(**changes):
    document = {"member": "a", "name": "a.log", "kind": None, "jobs": []} | changes
    return json.dumps({"format": 1, "documents": [document], "asked": None, "read": [], "skipped": []})


def test_a_bundle_gets_the_same_answer_without_the_folder(why, folder, tmp_path, monkeypatch):
    answer = why(FILES, ".", bundle=tmp_path / "ticket.zip")
    monkeypatch.chdir(tmp_path)
    folder.rename(tmp_path / "gone")
    assert answer.matches[0].id == "job-file-not-transferred"
    assert why({}, "ticket.zip") == answer
    assert (tmp_path / "ticket.zip").stat().st_mode & 0o077 == 0


def test_a_bundle_holds_no_secret_no_environment_and_no_data_file(why, tools, folder):
    job = {"Owner": getpass.getuser(), "Iwd": folder, "Err": "a.err", "JobSubmitFile": "a.sub", "ExitCode": 1}
    tools(condor_history=ad("7.0", Environment="DB=opensesame", ClaimId="<192.0.2.7:9618>#17#4#c0ffee", **job))
    files = {"a.err": "API_TOKEN=hunter2hunter2\n" + NO_MODULE, "a.sub": submit_file('environment = "PIN=swordfish"')}
    why(FILES | files, "7.0", bundle="ticket.zip")
    with zipfile.ZipFile("ticket.zip") as archive:
        content = b"".join(map(archive.read, archive.namelist())).decode()
    assert "gridfit" in content and "PIN=" in content
    assert [word for word in ("opensesame", "c0ffee", "hunter2", "swordfish", "private") if word in content] == []


def test_a_saved_ad_loses_its_environment_too(why):
    why({"history.txt": ad("7.0", ExitCode=1, Environment="DB=opensesame")}, ".", bundle="ticket.zip")
    (document,) = unpack(Path("ticket.zip").read_bytes()).documents
    assert 'Environment = "DB=[removed]"' in document.text


def test_only_a_bundle_is_overwritten(why, folder):
    why(FILES, ".", bundle="ticket.zip")
    why(FILES, ".", bundle="ticket.zip")
    with pytest.raises(BadInput, match="exists and is not a bundle"):
        why(FILES, ".", bundle="a.log")
    assert (folder / "a.log").read_text() == FILES["a.log"]


def test_a_bundle_of_release_1_1_still_opens(why):
    assert why({}, FIXTURE).matches[0].id == "job-file-not-transferred"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a": "x"}), "not one from"),
        (zipped({MANIFEST: manifest(), "a": "x"})[:-30], "damaged"),
        (zipped({MANIFEST: "["}), "damaged"),
        (zipped({MANIFEST: "[" * 100_000}), "damaged"),
        (zipped({MANIFEST: "[]"}), "damaged"),
        (zipped({MANIFEST: manifest()}), "damaged"),
        (zipped({MANIFEST: manifest(name=3), "a": "x"}), "not text"),
        (zipped({MANIFEST: manifest(kind="shell"), "a": "x"}), "no kind"),
        (zipped({MANIFEST: manifest(jobs=["1; reboot"]), "a": "x"}), "no job id"),
        (zipped({MANIFEST: manifest(), "a": "x"}, zipfile.ZIP_BZIP2), "unknown way"),
        (zipped({MANIFEST: '{"format": 2}'}), "later release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bundle_gets_a_clear_error(data, message):
    with pytest.raises(BadInput, match=message):
        unpack(data)


def test_a_bundle_that_swells_is_refused():
    with pytest.raises(InputTooLarge):
        unpack(zipped({MANIFEST: manifest(), "a": "x" * 2_000_000}), limit=1 << 20)
