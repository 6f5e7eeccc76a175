import pytest

from kb.parsing.codes import explain_codes, platform_of, version_of
from kb.parsing.split import read_messages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Code 34 Subcode 102", "hold 34/102: the job used more than it requested; subcode 102: memory"),
        ("$CondorVersion: 8.8.17 $ Code 13 Subcode 0", "hold 13/0: the sending side of a file transfer failed"),
        ("$CondorVersion: 9.11.1 $ Code 13 Subcode 0", "hold 13/0: transferring input files failed"),
        (
            "Code 12 Subcode 0",
            "hold 12/0: transferring output files failed (before 9.11.1: the receiving side of a file transfer failed)",
        ),
        (
            "Transfer input files failure. Code 13 Subcode 256",
            "hold 13/256: transferring input files failed; subcode 256: a transfer plugin exited with status 1",
        ),
        ("Job was evicted. Code 1014 Subcode 0", "vacate 1014/0: the machine is draining"),
        ("Shadow pid 7 for job 1.0 exited with status 112", "shadow exit 112: the job goes on hold"),
        ("The SCHEDD (pid 7) exited with status 44", "daemon exit 44: it could not write its log"),
        ("Starter pid 7 exited with status 2", "starter exit 2: it lost its connection to the shadow"),
        ("procd (pid = 7) exited unexpectedly with status 256", "wait status 256: exit status 1"),
        ("Normal termination (return value 137)", "exit status 137: from a shell: 128 + SIGKILL, killed from outside"),
        ("died on signal 10", "signal 10: SIGUSR1 on Linux, SIGBUS on macOS"),
        ("errno = 61, then died on signal 10", "signal 10: SIGBUS on macOS"),
        ("$CondorPlatform: x86_64_AlmaLinux9 $ died on signal 10", "signal 10: SIGUSR1 on Linux"),
        ("errno = 10054", "errno 10054: ECONNRESET, Connection reset by peer (Winsock)"),
        ("errno=666668", "errno 666668: the new process could not register with the ProcD"),
        ("return value -1073741515", "NT status 0xC0000135: DLL_NOT_FOUND"),
        ("SECMAN:2007:Failed", "SECMAN 2007: the connection broke or timed out"),
        ("AUTHENTICATE:1003:Failed|FS:1004:Unable", "AUTHENTICATE 1003: no authentication method is left to try"),
        ("CEDAR:6001:Failed", "CEDAR 6001: the connection could not be made"),
    ],
)
def test_numbers_are_decoded(text, expected):
    last = explain_codes(read_messages(text), version_of([text]), platform_of([text]))[-1]
    assert f"{last.kind} {last.value}: {last.meaning}" == expected


def test_an_unknown_verdict_has_its_numbers_decoded_too(stock):
    diagnosis = stock.diagnose("03/04/26 10:11:12 Quorum ledger gave errno = 122")
    assert (diagnosis.verdict, [code.meaning for code in diagnosis.codes]) == (
        "unknown",
        ["EDQUOT, Disk quota exceeded"],
    )


def test_a_paste_from_two_platforms_names_none():
    assert platform_of(["$CondorPlatform: x86_64_Windows7 $", "$CondorPlatform: x86_64_RedHat7 $"]) is None
