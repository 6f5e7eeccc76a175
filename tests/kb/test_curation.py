from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kb import KnowledgeBase
from kb.curation import Curator
from kb.errors import CaseExists, CaseNotFound, InvalidCase, StaleRevision
from kb.index.segment import Record
from kb.index.stock import build_stock
from kb.model.case import Entry
from kb.parsing.case_files import dump_yaml
from tests.site_cases import FIELDS, LOG, SIGNATURE, voucher

ID = FIELDS["id"]
KEY = "9f3c1e7a5b2d4086c1d3e5f7a9b0c2d4e6f81a3b"


@pytest.fixture
def curator(knowledge):
    return Curator(knowledge._layers)


@pytest.fixture
def release(db, monkeypatch):
    """Open the database under a release whose only stock case is the voucher's, with these changes."""

    def opened(**changes):
        case = voucher(**changes)
        stock = build_stock([Record.compile("voucher.yaml", "", Entry(case.id, case))])
        monkeypatch.setattr("kb.layers.load_stock", lambda: stock)
        return KnowledgeBase(db)

    return opened


def with_site_file(db, folder, **changes):
    (folder / "voucher.yaml").write_text(dump_yaml(FIELDS | changes))
    return KnowledgeBase(db, [folder])


def test_an_added_case_answers_at_once_here_and_in_another_instance(knowledge, curator, db):
    other = KnowledgeBase(db)
    added = curator.add_from_log(LOG, {"title": "Voucher rejected", "cause": "Stale.", "fix": ["Renew."]})
    assert (added.case.id, added.case.signatures, added.case.revision) == (ID, (SIGNATURE,), 1)
    assert [each.diagnose(LOG).matches[0].id for each in (knowledge, other)] == [ID, ID]


def test_a_taken_id_is_refused_or_numbered(curator):
    curator.add(voucher())
    with pytest.raises(CaseExists):
        curator.add(voucher(title="Another"))
    again = curator.add(voucher(), renumber=True)
    assert (again.case.id, [case.id for case in again.near_duplicates]) == (f"{ID}-2", [ID])


def test_no_write_stores_a_secret(curator, db):
    claim = "<192.0.2.7:9618>#1700000000#12#"
    wrapped = f"{LOG.rstrip()} {claim}{KEY[:9]}\n{KEY[9:]}\n"
    case = curator.add_from_log(wrapped, {"title": f"Voucher token={KEY}", "cause": claim + KEY, "fix": ["x"]}).case
    curator.revise(replace(case, fix=(f"Use password={KEY}",)), 1)
    curator.advise(case.id, f"Fetch https://ada:{KEY}@example.org/")
    curator.add(voucher(sources=[{"title": "A", "url": f"https://example.org/?sig={KEY}"}]))
    curator.import_entries([Entry("imported", voucher(id="imported", cause=claim + KEY))])
    assert case.signatures == (f"{SIGNATURE} {claim}...",)
    assert not [at for at in range(len(KEY) - 8) if KEY[at : at + 8].encode() in db.read_bytes()]


@pytest.mark.parametrize(
    "change",
    [
        lambda curator: curator.revise(voucher(title="Late"), 1),
        lambda curator: curator.advise(ID, "Late", 1),
        lambda curator: curator.retire(ID, 1),
        lambda curator: curator.restore(ID, 1),
        lambda curator: curator.revert(ID, 1, 1),
    ],
)
def test_a_stale_change_is_a_conflict(knowledge, curator, change):
    curator.add(voucher())
    first = curator.revise(voucher(title="First"), 1)
    with pytest.raises(StaleRevision, match="now at revision 2, not 1"):
        change(curator)
    assert knowledge.case(ID) == first


def test_of_eight_edits_of_one_revision_exactly_one_wins(knowledge, curator):
    curator.add(voucher())
    with ThreadPoolExecutor(8) as pool:
        edits = [pool.submit(curator.revise, voucher(title=f"Edit {number}"), 1) for number in range(8)]
    assert sum(isinstance(edit.exception(), StaleRevision) for edit in edits) == 7
    assert [edit.result() for edit in edits if not edit.exception()] == [knowledge.case(ID)]


def test_retire_restore_and_revert_leave_a_history(knowledge, curator):
    curator.add(voucher())
    curator.revise(voucher(title="Second"), 1)
    curator.retire(ID)
    curator.retire(ID)
    assert knowledge.diagnose(LOG).verdict == "unknown"
    assert [case.id for case in knowledge.cases(retired=True)] == [ID]
    curator.restore(ID)
    curator.revert(ID, 1)
    assert knowledge.diagnose(LOG).matches[0].title == FIELDS["title"]
    assert [past.action for past in curator.history(ID)] == ["added", "revised", "retired", "restored", "reverted"]
    for missing in (0, 6):
        with pytest.raises(CaseNotFound, match=f"no revision {missing}"):
            curator.revert(ID, missing)


@pytest.mark.parametrize(
    "advise",
    [lambda curator: curator.advise(ID, "Ask us."), lambda curator: curator.revise(voucher(advice="Ask us."), 0)],
)
def test_advice_survives_an_upgrade_of_the_stock_case_and_does_not_hold_it_back(release, advise):
    advise(Curator(release()._layers))
    case = release(fix=["A better fix."]).case(ID)
    assert (case.advice, case.fix, case.layer) == ("Ask us.", ("A better fix.",), "stock")


def test_advice_outlasts_a_release_without_its_case(release):
    Curator(release()._layers).advise(ID, "Ask us.")
    assert Curator(release(id="renamed")._layers).stored_entries() == [Entry(ID, advice="Ask us.", revision=1)]
    assert release().case(ID).advice == "Ask us."


def test_a_revised_stock_case_is_left_alone_by_upgrades_until_it_is_reverted(release):
    Curator(release()._layers).revise(voucher(fix=["Ours."], advice="Ask us."), 0)
    upgraded = release(fix=["A better fix."])
    assert upgraded.case(ID).fix == ("Ours.",)
    case = Curator(upgraded._layers).revert(ID, 0)
    assert (case.fix, case.layer, case.advice) == (("A better fix.",), "stock", "Ask us.")


def test_a_case_that_a_site_file_retires_stays_retired(db, tmp_path):
    curator = Curator(with_site_file(db, tmp_path, retired=True)._layers)
    with pytest.raises(InvalidCase, match="retired by a site case file"):
        curator.restore(ID)
    assert curator.revise(voucher(title="Reworded"), 0).retired


def test_an_import_is_all_or_nothing(knowledge, curator):
    curator.add(voucher())
    entries = [Entry("another", voucher(id="another")), Entry(ID, voucher(title="Imported"))]
    with pytest.raises(CaseExists):
        curator.import_entries(entries, overwrite=False)
    assert [entry.id for entry in curator.stored_entries()] == [ID]
    assert [curator.import_entries(entries), curator.import_entries(entries, overwrite=False)] == [2, 0]
    assert knowledge.case(ID).title == "Imported"


def test_advice_from_a_site_file_cannot_be_emptied_but_can_be_covered(db, tmp_path):
    curator = Curator(with_site_file(db, tmp_path, advice="From the file.")._layers)
    for emptying in (lambda: curator.advise(ID, " "), lambda: curator.revise(voucher(), None)):
        with pytest.raises(InvalidCase, match="comes from a site case file"):
            emptying()
    assert [curator.advise(ID, text).advice for text in ("Ours.", None)] == ["Ours.", "From the file."]
