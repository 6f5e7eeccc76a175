from dataclasses import replace

import pytest

from kb import Case
from kb.curation import Curator
from kb.errors import CaseExists, CaseNotFound, InvalidCase, StaleRevision
from tests.ingest.mails import FIX, HELPER, REASON, held, mail, question, resolved_thread

ID = "jobs-held-by-the-frobnicator"
ELSEWHERE = held(job=977, host="gpu3.other.example.com")
LEASE = Case(id="lease", title="Lease", cause="Too short.", fix=("Lengthen it.",), signatures=(REASON,))
TAPES = replace(LEASE, id="tapes", signatures=("Wibble cartridge checksum mismatch in the tape robot",))


def answer(knowledge):
    diagnosis = knowledge.diagnose(ELSEWHERE)
    return diagnosis.matches[0].id if diagnosis.verdict == "match" else None


def test_a_draft_answers_only_once_approved(ingest, drafts, knowledge):
    ingest(*resolved_thread())
    assert answer(knowledge) is None
    assert ID not in [case.id for case in knowledge.cases()]
    assert drafts.approve(ID).case.basis == "reported"
    assert (answer(knowledge), drafts.list()) == (ID, [])
    with pytest.raises(CaseNotFound, match="is approved"):
        drafts.approve(ID)


def test_an_unconfirmed_fix_says_so_as_a_case(ingest, drafts):
    ingest(*resolved_thread()[:2])
    case = drafts.approve(ID).case
    assert case.basis == "inferred"
    assert "Nobody confirmed" in case.cause


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"fix": ()}, "has no fix"),
        ({"signatures": ("error",)}, "nothing distinctive"),
        ({"explains": ("x",)}, "no case"),
    ],
)
def test_approval_runs_the_checks_of_add(ingest, drafts, change, problem):
    ingest(*resolved_thread())
    drafts.edit(ID, replace(drafts.get(ID).case, **change))
    with pytest.raises(InvalidCase, match=problem):
        drafts.approve(ID)
    assert drafts.get(ID).state == "open"


def test_an_approval_that_fails_late_is_rolled_back(ingest, drafts, knowledge):
    ingest(*resolved_thread())
    knowledge.add(replace(TAPES, id=ID))
    with pytest.raises(CaseExists):
        drafts.approve(ID)
    assert drafts.get(ID).state == "open"


def test_a_stale_revision_is_refused(ingest, drafts):
    ingest(*resolved_thread())
    seen = drafts.get(ID)
    assert drafts.edit(ID, seen.to_dict() | {"title": "New"}, 1).case.revision == 2
    for change in (lambda: drafts.edit(ID, seen.case, 1), lambda: drafts.approve(ID, 1), lambda: drafts.reject(ID, 1)):
        with pytest.raises(StaleRevision):
            change()
    assert drafts.get(ID).case.title == "New"


def test_an_edit_may_rename_and_holds_no_secret(ingest, drafts, knowledge):
    ingest(*resolved_thread())
    case, taken = drafts.get(ID).case, knowledge.add(TAPES).id
    with pytest.raises(CaseExists):
        drafts.edit(ID, replace(case, id=taken))
    drafts.edit(ID, replace(case, id="short-lease", cause="password=hunter22"))
    assert ingest(*resolved_thread()).drafts == 0
    assert [(draft.case.id, draft.case.cause) for draft in drafts.list()] == [("short-lease", "password=[removed]")]


def test_a_known_fault_offers_its_source_to_that_case(ingest, drafts, knowledge):
    knowledge.add(LEASE)
    ingest(mail(1, question()))
    draft = drafts.get(ID)
    assert draft.known_case == "lease"
    merged = drafts.merge(ID)
    assert merged.case.content() == replace(LEASE, sources=draft.case.sources)
    assert drafts.list() == []


def test_a_merge_teaches_a_case_a_new_wording(ingest, drafts, knowledge):
    knowledge.add(TAPES)
    ingest(*resolved_thread())
    with pytest.raises(InvalidCase, match="name the case"):
        drafts.merge(ID)
    assert drafts.merge(ID, "tapes").case.fix == TAPES.fix
    assert answer(knowledge) == "tapes"


def test_an_error_that_only_stood_nearby_is_not_merged(ingest, drafts, knowledge):
    knowledge.add(LEASE)
    ingest(mail(1, question(f"03/04/24 10:11:12 {REASON}\n03/04/24 10:11:13 {TAPES.signatures[0]} failed\n")))
    assert len(drafts.get(ID).case.signatures) == 2
    assert drafts.merge(ID).case.signatures == LEASE.signatures


def test_a_merge_into_a_stock_case_leaves_it_open_to_upgrades_and_can_be_reverted(ingest, drafts, knowledge):
    stock = next(case for case in knowledge.cases() if case.kind == "cause")
    ingest(*resolved_thread())
    merged, curator = drafts.merge(ID, stock.id).case, Curator(knowledge._layers)
    assert (merged.layer, answer(knowledge), len(merged.sources)) == ("stock", stock.id, len(stock.sources) + 1)
    assert curator.revise(replace(merged, advice="Ask us."), None).content() == merged.content()
    assert [(entry.case, bool(entry.signatures)) for entry in curator.stored_entries()] == [(None, True)]
    assert curator.revert(stock.id, 0).content() == stock.content()
    assert curator.revert(stock.id, 1).content() == merged.content()


def test_asking_for_a_missing_draft_creates_no_database(drafts, db):
    for ask in (drafts.get, drafts.approve, drafts.merge, drafts.reject, drafts.reopen):
        with pytest.raises(CaseNotFound):
            ask("none-\udcff")
    assert not db.exists()


def test_a_fix_names_the_readers_job_and_not_the_askers(ingest, drafts, knowledge):
    ingest(mail(1, question()), mail(2, f"{FIX} Then condor_rm 99.0, and condor_release 12.0 again.", HELPER, to=1))
    drafts.approve(ID)
    assert "condor_rm 99.0, and condor_release 977.0 again" in " ".join(knowledge.diagnose(ELSEWHERE).matches[0].fix)


def test_a_guess_from_a_keyword_is_no_known_case(ingest, drafts):
    ingest(mail(1, question(held(reason=f"{REASON} on scratch"))), mail(2, FIX, HELPER, to=1))
    (draft,) = drafts.list()
    assert (draft.known_case, "quota voucher" in draft.case.signatures[0]) == (None, True)
