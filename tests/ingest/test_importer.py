from dataclasses import replace

import pytest

from ingest import importer
from kb import Source
from tests.ingest.mails import FIX, HELPER, OTHER, REASON, SUBJECT, held, mail, mbox, question, quoted, resolved_thread
from tests.pastes import LEDGER_ERROR, NO_MODULE, R_ERROR, traceback

ID = "jobs-held-by-the-frobnicator"
OTHER_REASON = "Wibble cartridge checksum mismatch in the tape robot near"


def test_a_resolved_thread_makes_a_whole_draft(ingest, drafts):
    report = ingest(*resolved_thread())
    assert (report.messages, report.threads, report.drafts, report.skipped) == (3, 1, 1, [])
    draft = drafts.get(ID)
    assert (draft.resolution, draft.known_case, draft.htcondor_version) == ("confirmed", None, "23.0.4")
    assert (draft.case.title, draft.case.signatures) == (SUBJECT, (f"{REASON} /scratch/dir_12",))
    assert draft.case.cause == "This happens because the lease is too short."
    assert draft.case.fix == (f"{draft.case.cause} {FIX}",)
    assert draft.case.sources == (Source(f"{SUBJECT} (HTCondor-users, 2023-11-14)"),)
    assert [remark.role for remark in draft.conversation] == ["asker", "replier", "asker"]
    assert draft.log.count(REASON) == 1


def test_a_log_that_is_only_quoted_or_only_attached_is_found(ingest, drafts):
    attached = mail(5, "The log is attached.", OTHER, subject="Tapes")
    attached.add_attachment(held(reason=OTHER_REASON), filename="job.log")
    ingest(mail(2, f"{FIX}\n\n{quoted(question())}", HELPER, to=1), attached)
    assert drafts.get(ID).case.signatures == (f"{REASON} /scratch/dir_12",)
    assert drafts.get("tapes").case.signatures == (f"{OTHER_REASON} /scratch/dir_12",)


def test_threads_without_an_htcondor_fault_are_passed_over(ingest, knowledge):
    foreign = mail(3, "Our zebra server says:\n\nERROR: cannot bind the virtual host to its socket")
    foreign.replace_header("Subject", "Web server")
    report = ingest(
        mail(1, "Why do jobs fail to share GPUs? It is a problem for us.", subject="GPUs"),
        mail(2, "Is this normal?\n\n000 (012.000.000) 03/04 10:11:12 Job submitted from host: <10.0.0.1:9618>\n..."),
        foreign,
    )
    assert (report.threads, report.passed_over, report.drafts) == (3, 3, 0)
    with knowledge._layers.store.database.reading() as connection:
        assert not [body for (body,) in connection.execute("SELECT body FROM mail") if "zebra" in (body or "")]


def solved(asked, subject="It fails"):
    thread = [mail(1, asked), mail(2, FIX, HELPER, to=1), mail(3, "That fixed it, thanks!", to=2)]
    for message in thread:
        message.replace_header("Subject", subject)  # a help desk's mailbox has no list's tag
    return thread


@pytest.mark.parametrize(
    ("error", "signature", "known_case"),
    [
        (traceback(NO_MODULE), "ModuleNotFoundError: No module named '...'", "job-python-package-missing"),
        (traceback(LEDGER_ERROR), LEDGER_ERROR, None),
        (R_ERROR, "Error in library(...) : there is no package called '...'", "job-r-package-missing"),
    ],
)
@pytest.mark.parametrize("is_attached", [False, True])
def test_a_solved_ticket_about_a_jobs_own_error_is_drafted(ingest, drafts, error, signature, known_case, is_attached):
    thread = solved("My job dies." if is_attached else f"My job dies, and job.err says:\n\n{error}")
    if is_attached:
        thread[0].add_attachment(error, filename="job.err")
    ingest(*thread)
    [draft] = drafts.list()
    assert (draft.case.signatures, draft.known_case, draft.resolution) == ((signature,), known_case, "confirmed")


def test_a_solved_ticket_without_a_log_becomes_a_case_that_questions_find(ingest, drafts, knowledge):
    ingest(*solved("My job ended well, but the spectrogram folder never came back.", "Where are my plots?"))
    [draft] = drafts.list()
    assert (draft.case.signatures, draft.known_case, draft.case.fix) == ((), None, (FIX,))
    drafts.approve(draft.case.id)
    answer = knowledge.diagnose("Why do I get no spectrograms?")
    assert (answer.verdict, answer.matches[0].id) == ("unknown", draft.case.id)


def test_a_solved_ticket_about_something_else_is_passed_over(ingest):
    thread = solved("The printer on the third floor eats my print jobs.")
    thread[1].set_content("Please try to restart the printer.")
    assert ingest(*thread).drafts == 0


@pytest.mark.parametrize("header", ["2026-03-04T10:11:12 (pid:7)", "Mar 4 10:11:12 wren condor_master[7]:"])
def test_a_record_keeps_its_own_time(ingest, drafts, header):
    ingest(mail(1, question(f"{header.replace('Mar 4', 'Mar  4')} ERROR: {REASON}\n")))
    assert drafts.get(ID).log == f"{header} ERROR: {REASON}"


def test_no_address_or_secret_is_stored(ingest, db):
    token = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhZGEifQ.c2lnbmF0dXJlMTIz"
    first = mail(1, question(held(reason=f"{REASON} of ada@lab.example.edu at <10.9.8.7:9618> with {token}")))
    key = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC"
    first.add_attachment(f"-----BEGIN PRIVATE KEY-----\n{key}\n{key}\n-----END PRIVATE KEY-----\n", filename="notes")
    assert ingest(first, mail(2, f"{FIX} Or ask bo@ops.example.net, password=hunter22", HELPER, to=1)).drafts == 1
    stored = db.read_bytes().decode("latin-1")
    assert REASON in stored
    assert [each for each in ("example.edu", "example.net", "10.9.8.7", "eyJ", key, "hunter22") if each in stored] == []


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (2, 0, 1)])
def test_a_thread_may_arrive_in_any_order_over_several_imports(ingest, drafts, order):
    assert sum(ingest(resolved_thread()[at]).drafts for at in order) == 1
    assert [(draft.case.id, draft.resolution) for draft in drafts.list()] == [(ID, "confirmed")]


def test_replies_without_references_join_by_subject_within_weeks(ingest):
    assert ingest(mail(1, question()), mail(2, FIX, HELPER, prefix="AW: ")).threads == 1
    assert ingest(mail(1, question()), mail(3, FIX, HELPER, prefix="Re: ", hours=24 * 365)).threads == 2


def test_two_peoples_questions_with_one_subject_stay_apart(ingest, drafts):
    report = ingest(
        mail(1, question()), mail(2, question(held(reason=OTHER_REASON)), OTHER), mail(3, FIX, HELPER, to=1)
    )
    assert report.threads == 2
    assert [(draft.case.id, draft.case.fix) for draft in drafts.list()] == [(ID, (FIX,)), (f"{ID}-2", ())]


def test_messages_that_answer_each_other_end(ingest):
    assert ingest(mail(1, question(), to=2), mail(2, FIX, HELPER, to=1)).drafts == 1


def test_importing_again_changes_nothing(ingest, drafts):
    ingest(*resolved_thread())
    before = drafts.list()
    report = ingest(*resolved_thread(), *resolved_thread())
    assert (report.messages, report.duplicates, report.threads, report.drafts, report.updated) == (3, 3, 1, 0, [])
    assert drafts.list() == before


def test_new_replies_change_a_draft_but_not_what_a_curator_wrote(ingest, drafts):
    ingest(mail(1, question()))
    drafts.edit(ID, replace(drafts.get(ID).case, title="Lease too short"))
    assert ingest(*resolved_thread()).updated == [ID]
    case = drafts.get(ID).case
    assert (case.title, case.basis, FIX in case.fix[0]) == ("Lease too short", "reported", True)


def test_a_confirmation_does_not_vouch_for_a_curators_fix(ingest, drafts):
    ingest(mail(1, question()))
    drafts.edit(ID, replace(drafts.get(ID).case, fix=("Reboot.",)))
    ingest(*resolved_thread())
    assert (drafts.get(ID).case.fix, drafts.get(ID).case.basis) == (("Reboot.",), "inferred")


@pytest.mark.parametrize(("decide", "updated"), [("reject", []), ("approve", [ID])])
def test_a_decided_draft_does_not_come_back(ingest, drafts, decide, updated):
    ingest(*resolved_thread()[:2])
    getattr(drafts, decide)(ID)
    report = ingest(*resolved_thread())
    assert (report.drafts, report.updated, drafts.list()) == (0, updated, [])


def test_two_threads_that_turn_out_to_be_one_keep_one_draft(ingest, drafts):
    assert ingest(mail(1, question()), mail(3, quoted(question()), OTHER, to=2, subject="Leases")).drafts == 2
    ingest(mail(2, FIX, HELPER, to=1))
    assert [draft.case.id for draft in drafts.list()] == [ID]


@pytest.mark.parametrize(("stage", "calls"), [("Reading", 4), ("Drafting", 2)])
def test_an_interrupted_import_is_finished_by_the_next(knowledge, drafts, tmp_path, monkeypatch, stage, calls):
    monkeypatch.setattr(importer, "_BATCH_MESSAGES", 2)
    monkeypatch.setattr(importer, "_BATCH_THREADS", 1)
    (path := tmp_path / "list").write_bytes(mbox([*resolved_thread(), mail(9, question(), OTHER, subject="Leases")]))
    stages = []

    def interrupt(now, *_):
        stages.append(now)
        if stages.count(stage) == calls:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        importer.import_mail(knowledge._layers, [path], interrupt)
    importer.import_mail(knowledge._layers, [path])
    assert [(draft.case.id, draft.resolution) for draft in drafts.list()] == [
        (ID, "confirmed"),
        ("leases", "unresolved"),
    ]


def test_pipermails_spelt_out_addresses_are_removed(ingest, drafts):
    ingest(
        mail(1, question()),
        b"From: bo at example.net (Bo)\nIn-Reply-To: <m1@mail.example.edu>\n\n"
        b"Ask cymarsh at example.net to restart the collector at cm.example.net.\n",
    )
    assert drafts.get(ID).case.fix == ("Ask user@example.org to restart the collector at host.example.org.",)


def test_the_head_of_a_traceback_is_no_signature(ingest, drafts):
    error = "FrobError: the lease broker refused the quota voucher"
    ingest(mail(1, question(f'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n{error}\n')))
    assert drafts.get(ID).case.signatures == (error,)
