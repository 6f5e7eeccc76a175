import gzip

import pytest

from kb.errors import BadInput, InputTooLarge
from kb.parsing.decode import MAX_EXCERPT_BYTES, decode, read_file

TEXT = "Fehler: Zugriff für „ada“ verweigert\r\nzweite Zeile\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_any_saving_gives_the_same_text(encoding, pack):
    assert decode(pack(TEXT.encode(encoding))) == TEXT


def test_utf8_and_cp1252_may_be_mixed():
    assert decode("für ".encode() + "größe".encode("cp1252")) == "für größe"


def test_a_run_of_nuls_from_a_crash_is_not_binary():
    assert decode(b"the last line before the power went off\n" + bytes(4096) + b"and the first after\n").endswith(
        "after\n"
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (bytes(range(256)) * 8, "is binary"),
        (bytes(5000), "is binary"),
        (gzip.compress(b"some log" * 100)[:-12], "damaged gzip"),
    ],
    ids=["empty", "blank", "binary", "nuls", "cut gzip"],
)
def test_bad_input_names_its_cause(data, cause):
    with pytest.raises(BadInput, match=f"job.log .*{cause}"):
        decode(data, "job.log")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_an_excerpt_over_the_limit_points_to_scan(pack):
    with pytest.raises(InputTooLarge, match="condor-kb scan"):
        decode(pack(b"x" * (MAX_EXCERPT_BYTES + 1)))


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.log: No such file"):
        read_file(tmp_path / "gone.log")
    with pytest.raises(BadInput, match="is a directory"):
        read_file(tmp_path)
