from tests.pastes import HEALTHY, INPUT_MISSING, held
from tests.site_cases import LOG, SIGNATURE, voucher


def test_a_reply_has_the_line_the_advice_the_users_own_values_and_a_link(run, knowledge):
    source = {"title": "AppState notes", "url": "https://example.org/notes"}
    fix = ["Renew the voucher.", "Run `condor_release {job}`."]
    knowledge.add(voucher(actor="submitter", fix=fix, advice="Ask the desk.", sources=[source]))
    status, out, err = run("match", "--reply", stdin=held(SIGNATURE))
    assert (status, err) == (0, "")
    assert out.startswith(f"What happened: The ledger rejected a voucher\nJob 4711.3\n\n  line 2: {SIGNATURE}\n")
    assert (
        "The epoch is stale.\n\nAt this site:\n  Ask the desk.\n\nWhat to do, for the job's submitter:\n"
        "  1. Renew the voucher.\n  2. Run `condor_release 4711.3`.\n"
    ) in out
    assert out.endswith("AppState notes https://example.org/notes\n")


def test_prose_is_wrapped_for_mail_but_commands_and_log_lines_stay_whole(run, knowledge):
    command = f"`condor_q -af {' '.join(['HoldReason'] * 9)}`"
    knowledge.add(voucher(cause="The epoch is stale. " * 20, fix=[f"Run {command} now."]))
    long_lines = [line.strip() for line in run("match", "--reply", stdin=LOG).out.split("\n") if len(line) > 78]
    assert long_lines == [f"line 1: {LOG.strip()}", command]


def test_a_reply_is_plain_text_without_secrets_or_our_own_commands(run):
    reason = f"\x1b[31m{INPUT_MISSING}\x1b[0m\x07 password=Zq7vX2mKp9"
    out = run("match", "--reply", stdin=held(reason, "Code 13 Subcode 2")).out
    assert "/home/ada/sim/grid.h5" in out
    assert not [text for text in ("\x1b", "\x07", "Zq7vX2mKp9", "condor-kb") if text in out]


def test_without_a_match_a_reply_says_so_and_asks_for_the_next_log(run):
    for log, opening in ((LOG, "We do not recognize this fault yet."), (HEALTHY, "Nothing in this log looks wrong.")):
        status, out, _ = run("match", "--reply", stdin=log)
        assert (status, out.startswith(opening), "condor-kb why" in out, "What to do" in out) == (1, True, True, False)


def test_reply_and_json_exclude_each_other(run):
    assert run("match", "--reply", "--json", stdin=LOG) == (2, "", "condor-kb: choose one of --json and --reply\n")
