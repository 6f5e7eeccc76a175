import json
import textwrap

import pytest

import kb
from tests.pastes import HEALTHY, INPUT_MISSING, NOVEL, PASTES, exec_failure, held, outcome, records, shadow_exit


@pytest.mark.parametrize("name", PASTES)
def test_each_paste_gets_its_answer(stock, name):
    text, *expected = PASTES[name]
    assert outcome(stock.diagnose(text)) == tuple(expected)


def test_the_library_answers_in_one_call(db):
    assert kb.diagnose(PASTES["memory"][0].encode()).matches[0].id == "memory-limit-exceeded"
    assert not db.exists()


def test_symptoms_fold_under_their_cause(stock):
    diagnosis = stock.diagnose(PASTES["procd mail"][0])
    assert [match.id for match in diagnosis.matches] == ["procd-pipe-directory-missing"]
    assert {"procd-communication-failed", "starter-connection-lost"} <= {
        one.id for one in diagnosis.matches[0].symptoms
    }
    assert [match.id for match in diagnosis.harmless] == ["no-condor-account"]
    assert (diagnosis.matches[0].evidence[0].line, diagnosis.matches[0].evidence[0].end_line) == (12, 13)


def test_one_line_decides_among_thousands(stock):
    diagnosis = stock.diagnose(HEALTHY * 400 + records(INPUT_MISSING) + shadow_exit(112) * 40 + HEALTHY * 400)
    assert outcome(diagnosis) == ("match", "input-file-missing")
    assert diagnosis.matches[0].evidence[0].line == 2401


def test_several_files_are_one_incident(stock):
    diagnosis = stock.diagnose({"SchedLog": shadow_exit(112).replace("12.0", "4711.3"), "job.log": held(INPUT_MISSING)})
    assert [(match.id, match.evidence[0].file) for match in diagnosis.matches] == [("input-file-missing", "job.log")]


def test_an_unfamiliar_errno_gets_the_general_case_and_its_meaning(stock):
    diagnosis = stock.diagnose(exec_failure(40, "Too many levels of symbolic links"))
    assert (diagnosis.matches[0].id, diagnosis.matches[0].general) == ("job-start-failed", True)
    assert kb.Code("errno", "40", "ELOOP, Too many levels of symbolic links") in diagnosis.codes


def test_a_paste_cut_before_its_reason_names_no_specific_cause(stock):
    diagnosis = stock.diagnose(INPUT_MISSING[:80])
    assert diagnosis.matches[0].id == "input-transfer-failed"


def test_a_paste_cut_after_its_reason_keeps_its_answer(stock):
    assert outcome(stock.diagnose(INPUT_MISSING[:-20])) == ("match", "input-file-missing")


def test_a_hold_for_an_unknown_reason_is_hedged_and_shows_the_reason(stock):
    diagnosis = stock.diagnose(held("Quorum ledger rejected the turnstile voucher", "Code 0 Subcode 0"))
    assert outcome(diagnosis) == ("possible", "job-held")
    assert [span.text.strip() for span in diagnosis.unexplained] == ["Quorum ledger rejected the turnstile voucher"]


def test_an_unknown_error_in_a_healthy_log_is_pointed_at(stock):
    diagnosis = stock.diagnose(HEALTHY + NOVEL + NOVEL)
    assert diagnosis.verdict == "unknown"
    assert [span.line for span in diagnosis.unexplained] == [7]


@pytest.mark.parametrize("line", ["walrus yurt error", "the keytab is beyond repair, error"])
def test_one_shared_word_makes_no_distant_case(stock, line):
    assert stock.diagnose(records(line)).matches == []


def test_unknown_lists_a_case_that_shares_much_with_the_error(stock):
    diagnosis = stock.diagnose(records("ERROR: walrus found a cycle in the remaps"))
    assert (diagnosis.verdict, diagnosis.matches[0].id) == ("unknown", "output-remap-cycle")


def test_all_the_words_of_a_signature_in_another_order_are_possible(stock):
    assert outcome(stock.diagnose(records("Cycle resulted in remaps failure"))) == ("possible", "output-remap-cycle")


def test_what_htcondor_relays_is_possible_when_pasted_alone(stock):
    text = 'docker: could not select device driver "" with capabilities: [[gpu]].'
    assert outcome(stock.diagnose(text)) == ("possible", "docker-gpu-unavailable")


@pytest.mark.parametrize("code", ["Code 3 Subcode 0", "Code 26 Subcode 7"])
@pytest.mark.parametrize(
    ("reason", "case", "step"),
    [
        ("Job used 5120 MB of memory, over its limit of 4096 MB", "memory-policy-exceeded", "request_memory = 8192"),
        ("Job exceeded its disk request of 1000 MB", "disk-limit-exceeded", "request_disk = 2048000"),
        ("Job ran for more than 24 hours", "site-runtime-exceeded", "longer run time"),
    ],
)
def test_a_rule_that_words_its_own_reason_gets_the_case_of_that_resource(stock, code, reason, case, step):
    first = stock.diagnose(held(reason, code)).matches[0]
    assert first.id == case
    assert step in " ".join(first.fix)


@pytest.mark.parametrize(
    "text",
    [
        "No such file or directory",
        "cat: notes.txt: Permission denied",
        "ssh: connect to host git.example.org port 22: Connection refused",
        "What a fine day for batch computing.",
    ],
)
def test_other_programs_output_is_unknown(stock, text):
    assert stock.diagnose(text).verdict == "unknown"


def test_top_limits_the_matches(stock):
    text = held(INPUT_MISSING) + PASTES["memory"][0] + PASTES["starter crash"][0]
    assert [len(stock.diagnose(text, top=top).matches) for top in (1, 3)] == [1, 3]
    assert stock.diagnose(NOVEL, top=10**30).verdict == "unknown"


def test_evidence_holds_no_secret(stock):
    claim = "<192.0.2.7:9618>#1700000000#12#0f1e2d3c4b5a69788796a5b4"
    answer = json.dumps(stock.diagnose(records(f"Quorum ledger rejected the claim {claim}")).to_dict())
    assert "Quorum ledger" in answer
    assert "0f1e2d3c4b5a" not in answer


def test_a_line_of_a_megabyte_gives_short_evidence(stock):
    diagnosis = stock.diagnose("tick tock " * 100_000 + INPUT_MISSING)
    assert outcome(diagnosis) == ("match", "input-file-missing")
    assert "grid.h5" in diagnosis.matches[0].evidence[0].text
    assert len(diagnosis.matches[0].evidence[0].text) <= 2000


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (held("Over the memory that you booked", "Code 26 Subcode 7"), ("possible", "memory-policy-exceeded")),
        ("Hold reason: your wall time is up", ("possible", "site-runtime-exceeded")),
        (held("Turnstile vouchers ran low", "Code 26 Subcode 7"), ("possible", "site-hold-policy")),
        (held("Memory upgrade until Friday", "Code 26 Subcode 7"), ("possible", "site-hold-policy")),
        (held("Most of the booked memory lay unused", "Code 26 Subcode 7"), ("possible", "site-hold-policy")),
        (
            held("Job in /home/ada/bird_migration filled its disk", "Code 26 Subcode 7"),
            ("possible", "disk-limit-exceeded"),
        ),
        (held("Too much RAM; upgrade your request", "Code 26 Subcode 7"), ("possible", "memory-policy-exceeded")),
        (held(INPUT_MISSING.replace("grid.h5", "x on the memory disk")), ("match", "input-file-missing")),
        (HEALTHY + records("Detected memory and disk"), ("clean", None)),
    ],
)
def test_a_sites_own_wording_is_read_by_its_keywords_and_hedged(stock, log, expected):
    assert outcome(stock.diagnose(log)) == expected


def test_a_guess_says_that_it_is_one(stock):
    match = stock.diagnose(held("Over the memory that you booked", "Code 26 Subcode 7")).matches[0]
    assert (match.score, 'a guess from "memory"' in match.cause) == (0.72, True)


@pytest.mark.parametrize(
    ("lines", "is_error"),
    [
        ("my job dies after 2 sec!!", False),
        ("log = fit.log\nerror = fit.err", False),
        ("ERROR = socket.timeout", True),
        ("Failed to reach my license server", True),
    ],
)
def test_a_persons_words_and_a_submit_line_are_no_errors(stock, lines, is_error):
    assert bool(stock.diagnose(f"{lines}\n{NO_NUMPY}").unexplained) == is_error


def test_a_fatal_error_that_wraps_a_symptom_is_that_symptom(stock):
    log = records('ERROR "Can no longer talk to condor_starter <192.0.2.7:9618>" at line 12 in file NTreceivers.C')
    assert outcome(stock.diagnose(log)) == ("match", "starter-connection-lost")


def test_part_of_a_short_signature_is_no_match(stock):
    assert stock.diagnose(records("ERROR: called dumpClassad() w/ NULL header")).verdict == "unknown"


@pytest.mark.parametrize(
    ("line", "case"),
    [
        ("Permission denied to release job 31.4", "not-job-owner"),
        ("Create_Process(/srv/ada/fit.sh, 7) failed: Exec format error", "exec-format-error"),
        ("Node fit_7 job proc (31.0.0) failed with status 2.", "dag-node-failed"),
        ('ERROR: Invalid log file: "/srv/ada/logs/7.log" (No such file or directory)', "submit-log-directory-missing"),
        ("ERROR: Can't access executable file fit.sh: Permission denied", "submit-executable-unreadable"),
        ("Failed to execute '/srv/ada/fit.sh' with arguments 7: Permission denied", "executable-permission-denied"),
        ("store_cred of Kerberos credential failed - Operation failed", "submit-credential-store-failed"),
    ],
)
def test_a_bare_line_is_known_as_htcondors_by_its_own_terms(stock, line, case):
    assert outcome(stock.diagnose(line)) == ("match", case)


NEWER = "Warning: the version of this DAG's HTCondor submit file (work.condor.sub) is newer than condor_dagman version"
UNUSED = "Submit warning: Submit:0:the line '{} = fit' was unused by DAGMAN. Is it a typo?"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ((NEWER,), ("match", "dag-version-mismatch")),
        ((NEWER, "All jobs Completed!"), ("clean", None)),
        (("Node fit job proc (31.0.0) failed with status 2.", "All jobs Completed!"), ("match", "dag-node-failed")),
        ((UNUSED.format("JOB"),), ("clean", None)),
        ((UNUSED.format("requst_memory"),), ("match", "submit-line-unused")),
        (("Warning: category stage-in has no throttle value set",), ("clean", None)),
        (("TOKEN: No token found.",), ("match", "idtoken-not-found")),
        (("TOKEN: No token found.", "Authentication was a Success."), ("clean", None)),
        (("Unrecognized argument: -Fast", "Usage: condor_dagman -f -t -l ."), ("match", "dag-argument-unknown")),
    ],
)
def test_a_warning_is_a_fault_only_where_it_has_consequences(stock, lines, expected):
    assert outcome(stock.diagnose(records(*lines))) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Can't find SSHD in config file",
        "Could not open jobstate log file /srv/state.log for writing.",
        'Failed to insert "Rank" into starter ClassAd!',
        "Key generation: failed to open the private key file /etc/condor/host.key for writing",
        "write to /srv/notes.txt failed, errno = 28",
    ],
)
def test_a_common_phrase_alone_names_no_specific_cause(stock, line):
    diagnosis = stock.diagnose(records(line))
    assert diagnosis.verdict != "match" or diagnosis.matches[0].general


@pytest.mark.parametrize(
    ("line", "number", "other", "case"),
    [
        ("Create_Process: CreateProcess failed, err={}", 193, 5, "not-a-valid-windows-executable"),
        ("Sock::bind failed: WSAError = {}", 10048, 10013, "port-already-in-use"),
    ],
)
def test_windows_spellings_of_errno_decide_the_case(stock, line, number, other, case):
    assert outcome(stock.diagnose(records(line.format(number)))) == ("match", case)
    assert outcome(stock.diagnose(records(line.format(other))))[1] != case


TRACEBACK = """Traceback (most recent call last):
  File "fit.py", line 3, in <module>
    raise RuntimeError(problem)
"""
NO_NUMPY = "ModuleNotFoundError: No module named 'numpy'\n"


def test_a_case_accounts_for_the_whole_traceback_of_its_error(stock):
    diagnosis = stock.diagnose(TRACEBACK + NO_NUMPY)
    assert (diagnosis.matches[0].id, diagnosis.unexplained) == ("job-python-package-missing", [])


@pytest.mark.parametrize("margin", ["", "    "])
def test_but_not_for_the_traceback_of_another_error(stock, margin):
    diagnosis = stock.diagnose(textwrap.indent(f"{TRACEBACK}KeyboardInterrupt\n{NO_NUMPY}", margin))
    assert 1 in [span.line for span in diagnosis.unexplained]
