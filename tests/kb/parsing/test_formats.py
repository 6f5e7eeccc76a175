import bz2
import gzip
import json
import lzma

import pytest

from kb import Case, KnowledgeBase, Skipped
from kb.errors import BadInput
from kb.model.document import Document
from kb.parsing.incident import parse
from kb.parsing.split import read_messages
from kb.parsing.times import format_time, parse_time
from tests import joblogs
from tests.joblogs import classic, crashed_and_retried, exited, life, started, submitted
from tests.pastes import INPUT_MISSING, held, outcome, records

HELD = held(INPUT_MISSING, "Code 13 Subcode 2")


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
def test_compressed_logs_are_read(stock, pack):
    assert outcome(stock.diagnose(pack(HELD.encode()))) == ("match", "input-file-missing")
    with pytest.raises(BadInput, match="damaged"):
        stock.diagnose(pack(HELD.encode())[:-12])


def test_beside_a_log_an_empty_file_is_no_error_and_a_binary_one_is_named(stock):
    diagnosis = stock.diagnose({"job.log": HELD, "job.out": b"", "core": bytes(range(32)) * 9})
    assert (diagnosis.verdict, diagnosis.skipped) == ("match", [Skipped("core", "core is binary data, not a text log")])
    with pytest.raises(BadInput, match=r"job\.out is empty"):
        stock.diagnose({"job.out": b""})


def test_the_command_names_a_file_that_it_cannot_read(run, tmp_path):
    (tmp_path / "job.log").write_text(HELD)
    status, out, _ = run("match", tmp_path / "job.log", tmp_path / "job.err")
    assert (status, "Not read:" in out, "job.err" in out) == (0, True, True)


@pytest.mark.parametrize(
    "header", ["25/12/26 06:58:27", "2026/12/25 06:58:27", "12/25/26 06:58:27", "Dec 25 06:58:27 ap1 condor_shadow[7]:"]
)
def test_a_sites_own_time_format_gives_a_record_with_its_time(header):
    [message] = read_messages(f"{header} (1.0) (71): File transfer failed")
    assert (message.form, message.job, message.text) == ("record", "1.0", "File transfer failed")
    assert format_time(parse_time(message.time)).endswith("-12-25T06:58:27")


def test_a_zone_after_a_short_date_counts():
    assert parse_time("03/04/26 10:00:03Z") - parse_time("03/04/26 10:00:03+02:00") == 7200


@pytest.mark.parametrize(("owner", "codes"), [("2291234b", "26/7"), ("ada", "26 /7"), ("ada", "26  /7")])
def test_a_row_keeps_its_owner_and_codes(owner, codes):
    [row] = read_messages(f" 220.0   {owner}    12/22 00:40   {codes}   No vouchers")
    assert (row.user, row.text) == (owner, "No vouchers\nCode 26 Subcode 7")


@pytest.mark.parametrize(
    ("number", "words", "platform"),
    [
        (61, "No data available", "x86_64_AlmaLinux9"),
        (70, "Communication error on send", "x86_64_AlmaLinux9"),
        (62, "Too many levels of symbolic links", "x86_64_macOS13"),
    ],
)
def test_the_words_beside_an_errno_decide_its_meaning(stock, number, words, platform):
    reason = INPUT_MISSING.replace("2) No such file or directory", f"{number}) {words}")
    log = records(f"** $CondorPlatform: {platform} $") + held(reason, f"Code 13 Subcode {number}")
    assert [words in code.meaning for code in stock.diagnose(log).codes] == [True, True]


@pytest.mark.parametrize(
    ("number", "text", "ad"),
    [
        (16, "POST Script terminated.\n\t(1) Normal termination (return value 1)", {"ReturnValue": 1}),
        (
            21,
            "Message from starter on slot1@wn7:\n\tUnpacking the image",
            {"ErrorMsg": "Unpacking the image", "CriticalError": 0},
        ),
    ],
)
def test_an_event_gets_the_same_answer_in_each_format(stock, number, text, ad):
    events = life("7.0", submitted(), started(), joblogs.Event(number, text, ad, {}))
    assert len({outcome(stock.diagnose(write(events))) for write in joblogs.EVENT_FORMATS}) == 1


def test_an_event_that_repeats_another_as_an_ad_adds_nothing():
    copy = "028 (4711.003.000) 2026-03-04 10:18:03 Job ad information event triggered.\n"
    copy += f'Cluster = 4711\nEventTypeNumber = 28\nHoldReason = "{INPUT_MISSING}"\nProc = 3\n...\n'
    incident = parse([Document("job.log", HELD + copy)])
    assert (incident.jobs["4711.3"].count("held"), sum("grid.h5" in one.text for one in incident.messages)) == (1, 1)


@pytest.mark.parametrize("write", joblogs.EVENT_FORMATS)
def test_a_job_has_its_attempts(write):
    events = life(
        "7.0", submitted(), started("a.example.org"), crashed_and_retried(), started("b.example.org"), exited(3)
    )
    incident = parse([Document("job.log", write(events))])
    job = incident.jobs["7.0"]
    assert [(run.node, run.ended - run.started, run.ending) for run in job.attempts] == [
        ("slot1@a.example.org", 10, "retried"),
        ("slot1@b.example.org", 10, "failed"),
    ]
    assert (job.state, job.ad.number("ExitCode"), incident.documents[0].kind) == ("failed", 3, "event_log")


def test_an_ad_keeps_its_expressions_in_each_format():
    expression = 'TARGET.Arch == "X86_64" && Memory >= 8'
    texts = [
        f"ClusterId = 7\nRequirements = {expression}\n",
        f'[ ClusterId = 7; Stats = [ A = 1; B = 2 ]; Requirements = {expression}; Note = "a; b" ]',
        json.dumps({"ClusterId": 7, "Stats": {"A": 1}, "Requirements": f"/Expr({expression})/"}, indent=2),
        f'<c>\n<a n="ClusterId"><i>7</i></a>\n<a n="Requirements"><e>{expression.replace("&", "&amp;")}</e></a>\n</c>',
    ]
    assert [parse([Document("-", text)]).jobs["7.0"].ad.text("Requirements") for text in texts] == [expression] * 4


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((name, "stderr") for name in ("job.err", "a.error", "a.stderr", "err.7", "a.err.log", "_condor_stderr")),
        ("job.out", "stdout"),
        ("job.sub", "submit"),
        ("work.dag.dagman.out", "dagman_out"),
        ("terror", "text"),
    ],
)
def test_a_files_name_tells_its_kind_unless_it_is_a_log(name, kind):
    assert parse([Document(name, "some words")]).documents[0].kind == kind
    assert parse([Document(name, HELD)]).jobs


def test_a_stderr_goes_to_the_job_that_its_name_gives():
    log = classic(life("7.0", started(), exited(1)) + life("7.1", started(), exited(1)))
    documents = [Document("job.log", log), *(Document(name, "") for name in ("fit.7.1.err", "fit_0.err", "fit.err"))]
    assert [document.jobs for document in parse(documents).documents[1:]] == [("7.1",), ("7.0",), ()]


@pytest.mark.parametrize(
    ("limits", "verdict"),
    [
        ({"versions": "8.8 and later"}, "match"),
        ({"versions": "9.x and earlier"}, "match"),
        ({"versions": "7.0 to 9.0"}, "match"),
        ({"versions": "9.1 and later"}, "possible"),
        ({"versions": "8.x and earlier"}, "possible"),
        ({"versions": "before 9.0"}, "possible"),
        ({"platforms": ("linux",)}, "match"),
        ({"platforms": ("windows",)}, "possible"),
    ],
)
def test_a_case_for_other_versions_or_platforms_is_hedged(knowledge, limits, verdict):
    line = "quorum ledger rejected the turnstile voucher"
    knowledge.add(Case(id="voucher", title="T", cause="C", fix=("F",), signatures=(line,), **limits))
    log = records("** $CondorVersion: 9.0.17 Sep 29 2022 $", "** $CondorPlatform: x86_64_CentOS7 $", line)
    assert (knowledge.diagnose(log).verdict, knowledge.diagnose(records(line)).verdict) == (verdict, "match")


def test_a_merged_case_answers_to_its_former_id_and_keeps_the_sites_advice(db, tmp_path):
    (tmp_path / "old.yaml").write_text("id: user-lookup-failed\nadvice: Ask the directory team.\n")
    case = KnowledgeBase(db, [tmp_path]).case("user-lookup-failed")
    assert (case.id, case.advice) == ("owner-account-unusable", "Ask the directory team.")
