import bz2
import gzip
import io
import lzma
import os
import random
import tarfile
from pathlib import Path

import pytest

from tests.kb.scan.site import GONE, HEALTHY, counts, record

LOG = record(HEALTHY) + record(f"{GONE} café")
SAVED_AS = {
    "gzip": gzip.compress(LOG.encode()),
    "gzip in two members": b"".join(gzip.compress(line.encode()) for line in LOG.splitlines(keepends=True)),
    "bzip2": bz2.compress(LOG.encode()),
    "xz": lzma.compress(LOG.encode()),
    "utf-8 with a mark": LOG.encode("utf-8-sig"),
    "utf-16": LOG.encode("utf-16"),
    "utf-16 without a mark": LOG.encode("utf-16-be"),
    "cp1252": LOG.encode("cp1252"),
    "crlf": LOG.replace("\n", "\r\n").encode(),
    "cr": LOG.replace("\n", "\r").encode(),
    "no last newline": LOG.strip().encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_log_reads_the_same_however_it_was_saved(site, form):
    (group,) = site.scan(SAVED_AS[form])["groups"]
    assert (group["case"], group["count"], group["first"]) == ("gizmo-gone", 1, "2026-03-14T09:00:00")
    assert group["example"] == {"file": "log0", "line": 2, "text": LOG.splitlines()[1]}


def test_a_folder_is_walked_once_and_what_cannot_be_read_is_named(site):
    Path("logs/old").mkdir(parents=True)
    Path("logs/ShadowLog").write_text(LOG)
    Path("logs/empty").touch()
    Path("logs/old/ShadowLog.1.gz").write_bytes(SAVED_AS["gzip"])
    Path("logs/core").write_bytes(bytes(range(256)) * 20)
    Path("logs/same").symlink_to("ShadowLog")
    Path("logs/loop").symlink_to(".")
    Path("logs/dangling").symlink_to("nowhere")
    os.mkfifo("logs/procd_pipe")
    with tarfile.open("logs/all.tgz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("ShadowLog"), io.BytesIO())
    report = site.scan_paths(["logs", "logs/ShadowLog"])
    assert (counts(report), report["files"]) == ([("gizmo-gone", 2)], 3)
    assert {skipped["file"]: skipped["reason"] for skipped in report["skipped"]} == {
        "logs/all.tgz": "a tar archive; unpack it first",
        "logs/core": "binary data, not a text log",
        "logs/dangling": "no such file or directory",
        "logs/procd_pipe": "not a regular file",
    }


def test_a_file_that_may_not_be_read_is_named(site, monkeypatch):
    def refuse(name, mode):
        raise PermissionError(13, "Permission denied", name)

    monkeypatch.setattr("kb.scan.files.open", refuse, raising=False)  # root may read anything
    assert site.scan(StartLog=LOG)["skipped"] == [{"file": "StartLog", "reason": "permission denied"}]


def test_a_cut_off_archive_is_read_up_to_the_damage(site):
    chance = random.Random(1)
    packed = gzip.compress((LOG + "".join(record(f"** PID = {chance.getrandbits(20)}") for _ in range(3000))).encode())
    report = site.scan(packed[: len(packed) // 2])
    assert counts(report) == [("gizmo-gone", 1)]
    assert report["skipped"][0]["reason"].startswith("damaged, and read only up to there")
