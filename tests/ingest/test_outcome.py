"""A guess is never recorded as a confirmed fix."""

import pytest

from tests.ingest.mails import FIX, HELPER, OTHER, mail, question, quoted, resolved_thread

GUESS = "Try reinstalling the whole package."


@pytest.fixture
def draft_of(ingest, drafts):
    def run(*replies):
        ingest(mail(1, question()), *replies)
        (draft,) = drafts.list()
        assert (draft.case.basis == "reported") == (draft.resolution == "confirmed")
        return draft.resolution, list(draft.case.fix)

    return run


@pytest.mark.parametrize(
    "answer",
    [
        "Thanks, that worked!",
        "That did the trick.",
        "Thanks Bo,\n\nthe jobs are running now.",
        "Raising the timeout fixed it.",
        "I set FROB_LEASE_TIMEOUT and everything works again.",
        "You were right, problem solved. I will tell the others.",
        "That fixed it, I should have thought of it.",
        "That was it - the jobs don't go on hold any more.",
        "Thanks, that fixed it and the jobs are no longer held.",
    ],
)
def test_good_news_from_the_asker_confirms(draft_of, answer):
    assert draft_of(mail(2, FIX, HELPER, to=1), mail(3, answer, to=2)) == ("confirmed", [FIX])


@pytest.mark.parametrize(
    "answer",
    [
        "Thanks!",
        "Thanks, I will try that and tell you if it works.",
        "I hope that works.",
        "Do you know whether that worked for others?",
        "It works fine outside HTCondor.",
        "The script works fine on my laptop.",
        "It works now, no idea why.",
        "I have not tried it yet. It worked last year.",
        "Thanks.\n\n> That fixed it for us.",
    ],
)
def test_other_news_does_not(draft_of, answer):
    assert draft_of(mail(2, FIX, HELPER, to=1), mail(3, answer, to=2)) == ("proposed", [FIX])


@pytest.mark.parametrize(
    "answer", ["That didn't work.", "No luck.", "Thanks, but I get the same error.", "It worked once, but still fails."]
)
def test_a_refuted_guess_is_no_fix(draft_of, answer):
    assert draft_of(mail(2, GUESS, HELPER, to=1), mail(3, answer, to=2)) == ("unresolved", [])


def test_only_the_asker_confirms(draft_of):
    assert draft_of(mail(2, FIX, HELPER, to=1), mail(3, "That worked.", OTHER, to=2)) == ("proposed", [FIX])


def test_senders_that_a_list_rewrote_stay_apart(ingest, drafts):
    ada, bo = (f"{name} via HTCondor-users <list@example.org>" for name in ("Ada", "Bo"))
    ingest(mail(1, question(), ada), mail(2, f"{FIX} That fixed it.", bo, to=1))
    assert drafts.list()[0].resolution == "proposed"


def test_a_confirmation_can_be_taken_back(draft_of):
    assert draft_of(*resolved_thread()[1:], mail(4, "I spoke too soon.", to=3)) == ("unresolved", [])


@pytest.mark.parametrize(
    ("answer", "to"),
    [("That worked.", 3), ("FROB_LEASE_TIMEOUT was the fix, it works now.", 2), ("Thanks Bo, it works.", 2)],
)
def test_of_two_proposals_only_the_one_that_worked_is_the_fix(draft_of, answer, to):
    replies = mail(2, GUESS, OTHER, to=1), mail(3, FIX, HELPER, to=1), mail(4, answer, to=to)
    assert draft_of(*replies) == ("confirmed", [FIX])


def test_good_news_about_either_of_two_confirms_neither(draft_of):
    replies = mail(2, GUESS, OTHER, to=1), mail(3, FIX, HELPER, to=1), mail(4, "It works now.", to=1)
    assert draft_of(*replies) == ("proposed", [GUESS, FIX])


@pytest.mark.parametrize(
    "answer",
    ["Never mind, I fixed it by renewing the voucher.", "That didn't help, but renewing the voucher fixed it."],
)
def test_the_askers_own_fix_does_not_confirm_a_guess(draft_of, answer):
    assert draft_of(mail(2, GUESS, HELPER, to=1), mail(3, answer, to=2)) == ("confirmed", [answer])


@pytest.mark.parametrize(
    "reply", ["Which version is this?", "Please send us the StarterLog.", "We see the same here.", quoted(FIX)]
)
def test_a_reply_without_a_fix_leaves_it_unresolved(draft_of, reply):
    assert draft_of(mail(2, reply, HELPER, to=1)) == ("unresolved", [])


def test_a_request_for_logs_is_never_the_fix(draft_of):
    replies = mail(2, "Hm. Can you send us the log?", HELPER, to=1), mail(3, "It works now.", to=2)
    assert draft_of(*replies) == ("unresolved", [])


def test_commands_keep_their_lines(draft_of):
    reply = (
        "You need to give the broker more time, so put this in the configuration of\nevery node:\n\n  A = 1\n  B = 2"
    )
    fix = "You need to give the broker more time, so put this in the configuration of every node:\n  A = 1\n  B = 2"
    assert draft_of(mail(2, reply, HELPER, to=1)) == ("proposed", [fix])
