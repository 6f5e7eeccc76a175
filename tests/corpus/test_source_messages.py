"""Messages that read like another one, or like a routine line."""

import pytest

from bench.source_messages import messages_in
from tests.pastes import outcome, records


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Loaded 12 job factories, 0 were paused, 0 failed to load", ("clean", None)),
        ("Loaded 12 job factories, 0 were paused, 9 failed to load", ("unknown", None)),
        ("0 reconnects failed", ("clean", None)),
        ("0 reconnects weren't attempted because the lease expired before the schedd restarted", ("clean", None)),
        ("9 reconnects weren't attempted because the lease expired before the schedd restarted", ("unknown", None)),
        ("activateClaim(): Too many retries, giving up.", ("match", "slot-still-vacating")),
        ("Cannot execute condor_master (errno=13)", ("match", "daemon-program-missing")),
        ("Failed to execute /usr/bin/gmetric -h: No such file or directory", ("match", "ganglia-publish-failed")),
        ("UpdateLock: Error stating lock file '/srv/lock': 2", ("match", "high-availability-lock-failed")),
    ],
)
def test_a_message_gets_its_own_answer(stock, line, expected):
    assert outcome(stock.diagnose(records(line))) == expected


@pytest.mark.parametrize("error", ["2, No such file or directory", "13, Permission denied"])
def test_a_sites_own_daemon_that_cannot_be_executed_is_no_job(stock, error):
    log = records(f"/opt/bin/nodecheck: Cannot execute (errno={error})", "restarting /opt/bin/nodecheck in 11 seconds")
    assert outcome(stock.diagnose(log)) == ("match", "daemon-program-missing")


def test_dockers_reason_pasted_alone_gets_its_specific_case(stock):
    reason = "Error running docker job: write /layer: no space left on device"
    assert outcome(stock.diagnose(reason)) == ("match", "container-image-fills-disk")


@pytest.mark.parametrize(
    "line", [records("Failed to move /srv/a to /srv/b").strip(), "mkdir: cannot create directory '/condor/a'"]
)
def test_not_every_refused_folder_is_the_execute_folder(stock, line):
    assert outcome(stock.diagnose(f"{line}: Permission denied"))[1] != "execute-directory-not-writable"


def test_the_benchmark_finds_and_renders_error_messages(tmp_path_factory):
    checkout = tmp_path_factory.mktemp("checkout")
    (checkout / "src").mkdir()
    (checkout / "src/ledger.cpp").write_text(
        'dprintf(D_ALWAYS, "All is well with %s\\n", name);\n'
        'dprintf(D_ALWAYS, "Failed to open file %s "\n  "(errno %d)\\n", path, errno);\n'
        'EXCEPT("No ledger for %s", name);\n'
    )
    assert [(message.line, message.text) for message in messages_in(checkout)] == [
        (2, "Failed to open file /srv/pool/item (errno 13)"),
        (4, 'ERROR "No ledger for wombat" at line 12 in file ledger.cpp'),
    ]
