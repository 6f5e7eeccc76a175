import pytest

from kb.parsing.tokens import shape, tokenize


def words(text):
    return [token.text for token in tokenize(text)]


ALIKE = [
    (
        "<192.0.2.1:9618>",
        "<10.0.0.7:40112?addrs=10.0.0.7-9618+[2001-db8--1]-9618&alias=h.example.org&sock=startd_1_ab>",
    ),
    ("<192.0.2.1:9618>#1700#12#...", "<xxx.xxx.xxx.xxx:2737>"),
    ("192.0.2.1:9618", "[2001:db8::1]:9618"),
    ("slot1@node7.example.org", "slot1_12@glidein_4552_8651@xxxxxxxx"),
    ("ada@example.org", "bea.b@xxxxxxxx"),
    ("/home/ada/run.sh", r"C:\condor/execute\dir_3684\condor_exec.exe"),
    ("/home/ada/run.sh", "data/run_7/out.txt"),
    ("startd.cpp", "NTreceivers.C"),
    ("run.sh", "fit.R"),
    ("run.sh", "RUN.BAT"),
    ("node7.example.org", "cm-2.grid.example.de:9618"),
    ("pid 454", "pid 4000001"),
    ("job 12.0", "job 123456.789"),
    ("errno = 111", "errno=61"),
    ("errno = 10061", "Connection refused"),
    ("(errno 2) No such file or directory", "No such file\nor directory"),
    ("errno 35 (Resource temporarily unavailable)", "errno 11"),
    ("0xC0000135", "-1073741515"),
    ("Can't open files", "Failed to open file"),
    ("[3]  80  TARGET.Disk", "[11] 2 TARGET.Disk"),
]
APART = [
    ("errno 2", "errno 13"),
    ("EXITING WITH STATUS 100", "EXITING WITH STATUS 112"),
    ("signal 9", "signal 11"),
    ("Code 12 Subcode 2", "Code 13 Subcode 2"),
    ("returned error: 403", "returned error: 404"),
    ("SECMAN:2003:TCP", "SECMAN:2007:TCP"),
    ("PERMISSION DENIED", "Permission denied"),
    ("/var/spool/job_queue.log", "/var/spool/history"),
    ("[3]  0  TARGET.Disk", "[3]  2  TARGET.Disk"),
    ("0 slots reject", "5 slots reject"),
    ("time", "timed"),
    ("note", "not"),
]


@pytest.mark.parametrize("frame", ["{}", "before {}", "{} after", "before {} after"])
@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_masked_values_are_alike(frame, first, second):
    assert words(frame.format(first)) == words(frame.format(second))


@pytest.mark.parametrize(("first", "second"), APART)
def test_what_decides_the_fix_stays_apart(first, second):
    assert words(first) != words(second)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sock::bind", ["sock", "bind"]),
        ("TARGET.Memory", ["target", "memory"]),
        ("schedd.submit(job)", ["schedd", "submit", "job"]),
        ("read/write", ["read", "writ"]),
    ],
)
def test_near_misses_stay_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("text", [text for pair in ALIKE + APART for text in pair])
def test_a_shape_has_the_tokens_of_its_text_apart_from_code_values(text):
    def outline(tokens):
        return [(token.text.partition("=")[0].partition(":")[0], token.start, token.end) for token in tokens]

    assert outline(tokenize(shape(text))) == outline(tokenize(text))
