import html
import json
import random
import re

import pytest

from kb.privacy import SHARING
from kb.privacy.words import FOLDER
from tests.lab import recording
from tests.manglers import MANGLERS, other_values, redacted

HELD = """\
000 (012.000.000) 2026-03-04 10:00:00 Job submitted from host: \
<203.0.113.9:9618?addrs=203.0.113.9-9618&alias=gate.quux.edu>
...
012 (012.000.000) 2026-03-04 10:11:12 Job was held.
\tTransfer output files failure at execution point slot1_1@wren7.quux.edu while sending files to access point gate. \
Details: reading from file /home/mirela/run/result.dat: (errno 2) No such file or directory
\tCode 12 Subcode 2
...
"""
RECORDINGS = sorted(recording.FOLDER.glob("*/*.gz"))
PRIVATE = re.compile(r"203\.0\.113|gate|quux|wren|mirela")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('Owner = "mirela"', 'Owner = "user1"'),
        ('{"Owner": "mirela", "Machine": "wren"}', '{"Owner": "user1", "Machine": "host1"}'),
        ('<a n="Owner"><s>mirela</s></a>', '<a n="Owner"><s>user1</s></a>'),
        ('AccountingGroup = "group_optics.mirela"', 'AccountingGroup = "group_optics.user1"'),
        ("via condor_rm (by user mirela)", "via condor_rm (by user user1)"),
        ("match (slot1@wren <127.0.0.1:9618> for mirela)", "match (slot1@host1 <127.0.0.1:9618> for user1)"),
        ("Finished negotiating for mark in local pool", "Finished negotiating for user1 in local pool"),
        ("Increasing flock level for group_optics.mirela to 1", "Increasing flock level for group_optics.user1 to 1"),
        ("OwnerCheck reject, 'mirela' not ad owner", "OwnerCheck reject, 'user1' not ad owner"),
        (r"user_priv as (null)\tomas", r"user_priv as (null)\user1"),
        ("quota exceeded for mirela; limit reached for jobs", "quota exceeded for user1; limit reached for jobs"),
        ("LogonUser(mirela, ... ) failed", "LogonUser(user1, ... ) failed"),
        (r"denied to QUUX\mirela and QUUX\tomas.", r"denied to host1\user1 and host1\user2."),
        (r"\\files\home$\tomas\new.txt", r"\\files\home$\user1\new.txt"),
        ("osdf:///site/staging/mirela/a.sif", "osdf:///site/staging/user1/a.sif"),
        ("/oauth_credentials/mirela/a.use", "/oauth_credentials/user1/a.use"),
        ("mirela[at]quux.edu", "user1[at]domain1.example"),
        ('getpwnam("mirela") failed', 'getpwnam("user1") failed'),
        ("Cannot switch to user mirela now", "Cannot switch to user user1 now"),
        ("  12.0   mirela    3/4  10:11 Error", "  12.0   user1    3/4  10:11 Error"),
        ("mirela ID: 12   3/4  10:11   _   1 12.0", "user1 ID: 12   3/4  10:11   _   1 12.0"),
        ("-rw-r----- 1 mirela mirela 9 in.dat", "-rw-r----- 1 user1 user1 9 in.dat"),
        ("[mirela@wren run]$ condor_q", "[user1@host1 run]$ condor_q"),
        ("From: Mirela Okonkwo <m.okonkwo+kb@quux.edu>", "From: user1 <user2@domain1.example>"),
        ("/home/mirela/a /data/sets/run_mirela.log", "/home/user1/a /data/sets/run_user1.log"),
        ("/afs/quux.edu/user/m/mirela/a", "/afs/domain1.example/user/m/user1/a"),
        ("/home/jürgen/a", "/home/user1/a"),
        (r"C:\Users\tomas\new\a.txt", r"C:\Users\user1\new\a.txt"),
        (r"C:\Users\Tomas Vik\a.txt", r"C:\Users\user1\a.txt"),
        (r'"C:\\Users\\tomas\\a.txt"', r'"C:\\Users\\user1\\a.txt"'),
        ("slot1_2@wren7.quux.edu, or WREN7.", "slot1_2@host1.domain1.example, or host1."),
        ("slot1@glidein_1_2@wren7", "slot1@glidein_1_2@host1"),
        ("wren.quux.edu is not in quux.edu", "host1.domain1.example is not in domain1.example"),
        ("wren.lab.quux.ac.uk and pit.quux.de", "host1.domain1.example and host2.domain2.example"),
        ("see wren7.quux.edu.log", "see host1.domain1.example.log"),
        ("ALLOW_READ = $(IP), wren, pit.farm", "ALLOW_READ = $(IP), host1, host2.domain1.example"),
        (r"no credential for user 'QUUX\mirela'", r"no credential for user 'host1\user1'"),
        ("identity 'https://id.quux.edu,mirela'", "identity 'https://host1.domain1.example,user1'"),
        ("m.okonkwo at quux.edu", "user1 at domain1.example"),
        ("/O=Quux/CN=mokonk/CN=Mirela Vik ran /x/mokonk", "/DC=example/CN=subject1 ran /x/user1"),
        ("CONDOR_HOST = wren", "CONDOR_HOST = host1"),
        ("ALLOW_WRITE = *.quux.edu, 203.0.113.*", "ALLOW_WRITE = *.domain1.example, 198.18.0.1"),
        ('GlobalJobId = "wren#12.0#1700000000"', 'GlobalJobId = "host1#12.0#1700000000"'),
        ("Mar  4 10:11:12 wren systemd[1]: stop", "Mar  4 10:11:12 host1 systemd[1]: stop"),
        ("https://files.quux.edu:8443/a", "https://host1.domain1.example:8443/a"),
        ("<203.0.113.9:9618?addrs=203.0.113.9-9618>", "<198.18.0.1:9618?addrs=198.18.0.1-9618>"),
        ("?PrivAddr=%3c192.168.4.4:9618%3e", "?PrivAddr=%3c10.200.0.1:9618%3e"),
        ("<[2001:db8::7]:9618?addrs=[2001-db8--7]-9618>", "<[2001:db8:ffff::1]:9618?addrs=[2001-db8-ffff--1]-9618>"),
        ('HardwareAddress = "3c:ec:ef:12:34:56"', 'HardwareAddress = "02:00:00:00:00:01"'),
        ("'/DC=org/O=Quux Labs/CN=Mirela O'Hara 77' is bad", "'/DC=example/CN=subject1' is bad"),
        ("/C=NL/O=Quux/CN=Mirela van Dam is not mapped", "/DC=example/CN=subject1 is not mapped"),
        ("/O=Quux/CN=Ana/CN=123 and /O=Quux/CN=Ana", "/DC=example/CN=subject1 and /DC=example/CN=subject1"),
        ("issuer CN=Quux Root CA,O=Quux,C=NL failed", "issuer /DC=example/CN=subject1 failed"),
    ],
)
def test_stand_ins(text, expected):
    assert SHARING.clean(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Environment = \"A=1 B='x C=y' D=z\"\nCpus = 1", 'Environment = "A=# B=# D=#"\nCpus = 1'),
        ('Env = "A=one two;B=/opt/x"', 'Env = "A=#;B=#"'),
        ('Environment = "A=1\n> B=2"', 'Environment = "A=#\n> B=#"'),
        ('{"Environment": "A=\\"q\\" B=2", "Cpus": 1}', '{"Environment": "A=# B=#", "Cpus": 1}'),
        ('<a n="Environment"><s>A=1 B=&lt;2</s></a>', '<a n="Environment"><s>A=# B=#</s></a>'),
        ('environment = "A=""q"" B=2"\nqueue', 'environment = "A=# B=#"\nqueue'),
        ("10:11:12 Env = A=1 B=2\n10:11:13 x=1", "10:11:12 Env = A=# B=#\n10:11:13 x=1"),
        ("env={'A': 'one', 'B': 'two'}", "env={'A': '#', 'B': '#'}"),
        ('export A="one two"; docker run -e B=2 img', "export A=#; docker run -e B=# img"),
        ("SHELL=/bin/sh\nPROJECT=quiet plan\nJob ended", "SHELL=#\nPROJECT=#\nJob ended"),
    ],
)
def test_environment_values_go_and_their_names_stay(text, expected):
    assert SHARING.clean(text) == expected.replace("#", "[removed]")


@pytest.mark.parametrize(
    "text",
    [
        "condor@family unauthenticated@unmapped root@localhost <127.0.0.1:9618?addrs=[--1]-9618> 0.0.0.0",
        "012 (012.000.000) 03/04 10:11:12 $CondorVersion: 24.0.1 $ version 1.2.3.4",
        "TARGET.Memory >= MY.RequestMemory; run.sh job.py libc.so.6 in.tar.gz r.1.fq condor_config.local Stream::get()",
        "passwd_cache::cache_uid(): user not found; host unreachable: No route to host",
        "/cvmfs/singularity.opensciencegrid.org/a docker.io/library/debian@sha256:ab https://htcondor.org/",
        "START=TRUE\nNUM_CPUS=4\r\n\r\n",
        'Environment = ""',
        "Setting the priority of this job; resources used by the job",
        r'"FAILED\nnext"',
        "",
    ],
)
def test_what_names_nobody_stays(text):
    assert SHARING.clean(text) == text


def test_each_name_has_one_stand_in_of_its_own():
    text = "mirela ran; tomas@wren, mirela@pit and tomas@pit at 203.0.113.9, 203.0.113.90, 203.0.113.9"
    shared = "user1 ran; user2@host1, user1@host2 and user2@host2 at 198.18.0.1, 198.18.0.2, 198.18.0.1"
    assert SHARING.clean(text) == shared


def test_a_stand_in_is_never_a_name_of_the_log():
    assert SHARING.clean("mirela@wren user1@host1") == "user2@host2 user3@host3"


def test_a_name_that_is_a_word_of_messages_stays_in_them():
    text = "Failed to submit the job of file@submit.quux.edu: no such file /home/file/a"
    assert SHARING.clean(text) == "Failed to submit the job of user1@host1.domain1.example: no such file /home/user1/a"


@pytest.mark.parametrize("encode", [json.dumps, html.escape, repr])
def test_escapes_hide_no_name_and_stay_as_they_are(encode):
    text = 'Owner = "mirela"\nmirela\t<203.0.113.9:9618?alias=wren&noUDP>\nwren'
    assert SHARING.clean(encode(text)) == encode('Owner = "user1"\nuser1\t<198.18.0.1:9618?alias=host1&noUDP>\nhost1')


def test_names_that_a_terminal_cut_in_two():
    for shift in range(80):
        line = f"{'.' * shift} cannot open /home/mirela/in.dat on wren7.quux.edu at 203.0.113.9 {'x' * 170}"
        text = "\n".join(line[at : at + 80] for at in range(0, len(line), 80))
        shared = SHARING.clean(text)
        assert not re.search(r"mir|ela|wre|n7|qu|ux|edu|203|113", shared), shared
        assert shared.count("\n") == text.count("\n")


@pytest.mark.parametrize("mangle", [each for each in MANGLERS if each not in (redacted, other_values)])
def test_a_mangled_log_loses_its_names_and_keeps_its_lines_and_diagnosis(stock, mangle):
    text = mangle(HELD, random.Random(1))
    shared = SHARING.clean(text)
    assert not PRIVATE.search(shared), shared
    assert re.findall(r"[\r\n]", shared) == re.findall(r"[\r\n]", text)
    before, after = (stock.diagnose(log) for log in (text, shared))
    assert (after.verdict, after.matches[0].id) == (before.verdict, "output-file-missing")
    assert after.matches[0].evidence[0].line == before.matches[0].evidence[0].line


def test_each_listed_message_loses_its_user():
    lines = (FOLDER / "user_messages.txt").read_text().splitlines()
    messages = [line.format(user="mirela").replace("...", "it") for line in lines if "{user}" in line]
    assert len(messages) > 50
    assert [message for message in messages if "mirela" in SHARING.clean(message)] == []


def test_no_single_line_of_the_labs_daemon_logs_keeps_the_users_name():
    excerpts = [each for path in RECORDINGS for each in recording.load(path).items()]
    logs = [text for name, text in excerpts if re.search(r"Log\b|dagman\.out", name)]
    lines = {re.sub(r"\d", "1", line): line for log in logs for line in log.split("\n") if "alice" in line}
    assert len(lines) > 50
    assert [line for line in lines.values() if "alice" in SHARING.clean(line)] == []


def test_the_labs_logs_keep_their_diagnosis(stock):
    def answer(log):
        diagnosis = stock.diagnose(log)
        return diagnosis.verdict, [match.id for match in diagnosis.matches[:1]]

    logs = {(path.name, name): log for path in RECORDINGS[::7] for name, log in recording.load(path).items()}
    assert len(logs) > 50
    assert [name for name, log in logs.items() if log.strip() and answer(SHARING.clean(log)) != answer(log)] == []


def test_a_long_run_shows_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr("threading.Timer.start", lambda timer: timer.function())  # as if the time were up
    monkeypatch.setattr("threading.Timer.join", lambda timer: None)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    status, out, err = run("redact", stdin=HELD)
    assert (status, out, "Redacting" in err) == (0, SHARING.clean(HELD), True)


def test_the_command(run, tmp_path):
    log = tmp_path / "job.log"
    log.write_bytes('é mirela@wren\r\nClaimId = "abcd"'.encode("utf-16"))
    assert run("redact", log) == (0, 'é user1@host1\r\nClaimId = "[removed]"', "")
    assert run("redact", stdin=HELD) == (0, SHARING.clean(HELD), "")
    assert run("redact", stdin=" \n") == (2, "", "condor-kb: standard input is empty\n")
