from dataclasses import replace

import pytest

import kb.layers
from kb import Case, KbError, KnowledgeBase
from kb.curation import Curator
from kb.index.segment import Record
from kb.model.case import Entry
from kb.parsing.case_files import dump_yaml
from tests.pastes import EXAMPLES, NOVEL, PASTES, outcome, records

VOUCHER = Case(
    id="voucher", title="T", cause="C", fix=("F",), signatures=("Quorum ledger rejected the turnstile voucher",)
)


def write(folder, case):
    (folder / f"{case.id}.yaml").write_text(dump_yaml(Entry(case.id, case).to_dict()))


def numbered(number):
    word = "".join(chr(ord("a") + int(digit)) * 2 for digit in f"{number:03}")
    return replace(VOUCHER, id=f"case-{number}", signatures=(f"ledger q{word} rejected z{word}",))


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(kb.layers, "_FOLDER_CHECK_SECONDS", -1)
    folder = tmp_path / "site"
    folder.mkdir()
    return folder


def test_a_later_layer_overrides_an_earlier_by_id(site, db):
    write(site, replace(VOUCHER, id="memory-limit-exceeded", title="Site"))
    knowledge = KnowledgeBase(db, [site])
    assert [(match.id, match.title) for match in knowledge.diagnose(NOVEL).matches] == [
        ("memory-limit-exceeded", "Site")
    ]
    assert knowledge.diagnose(PASTES["memory"][0]).matches[0].id != "memory-limit-exceeded"
    Curator(knowledge._layers).revise(replace(knowledge.case("memory-limit-exceeded"), title="Database"), 0)
    assert [match.title for match in knowledge.diagnose(NOVEL).matches] == ["Database"]


def test_site_advice_stands_above_the_stock_fix(db, monkeypatch):
    monkeypatch.setenv("CONDOR_KB_CASES", str(EXAMPLES / "site-cases"))
    match = KnowledgeBase().diagnose(PASTES["memory"][0]).matches[0]
    assert "64 GB" in match.advice
    assert "request_memory" in " ".join(match.fix)


def test_a_running_instance_sees_other_writers_and_changed_files(site, db):
    running = KnowledgeBase(db, [site])
    write(site, VOUCHER)
    assert outcome(running.diagnose(NOVEL)) == ("match", "voucher")
    (site / "voucher.yaml").unlink()
    assert outcome(running.diagnose(NOVEL)) == ("unknown", None)
    KnowledgeBase(db).add(VOUCHER)
    assert outcome(running.diagnose(NOVEL)) == ("match", "voucher")


def test_an_added_case_wins_over_a_stock_case_with_the_same_words(knowledge):
    wording = "Starter pid 454 died on signal 10"
    knowledge.add(replace(VOUCHER, signatures=(wording,)))
    assert outcome(knowledge.diagnose(records(wording))) == ("match", "voucher")


def test_a_large_layer_compiles_only_what_changed(knowledge, db, monkeypatch):
    Curator(knowledge._layers).import_entries([Entry(case.id, case) for case in map(numbered, range(150))])
    compiled, compile_record = [], Record.compile
    monkeypatch.setattr(Record, "compile", lambda key, *rest: compiled.append(key) or compile_record(key, *rest))
    fresh = KnowledgeBase(db)
    fresh.add(VOUCHER)
    Curator(fresh._layers).retire("case-7")
    assert compiled == ["voucher", "case-7"]
    answers = [outcome(fresh.diagnose(records(numbered(number).signatures[0]))) for number in (7, 8)]
    assert answers == [("unknown", None), ("match", "case-8")]


def test_a_damaged_or_unwritable_cache_changes_nothing(site, db, tmp_path, monkeypatch):
    for case in map(numbered, range(120)):
        write(site, case)
    log = records(numbered(5).signatures[0])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    KnowledgeBase(db, [site])
    cached = list((tmp_path / "cache").rglob("*.index"))
    assert cached
    for path in cached:
        path.write_bytes(path.read_bytes()[:200])
    assert outcome(KnowledgeBase(db, [site]).diagnose(log)) == ("match", "case-5")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cached[0] / "below-a-file"))
    assert outcome(KnowledgeBase(db, [site]).diagnose(log)) == ("match", "case-5")


def test_a_missing_folder_and_a_doubled_id_are_named(site, db):
    with pytest.raises(KbError, match=r"cannot read the case folder .*gone: No such file"):
        KnowledgeBase(db, [site / "gone"])
    write(site, VOUCHER)
    (site / "again.yml").write_text((site / "voucher.yaml").read_text())
    with pytest.raises(KbError, match=r"voucher\.yaml: id: voucher is also the id of .*again\.yml"):
        KnowledgeBase(db, [site])


def test_a_site_adds_its_own_wording_to_a_stock_case(site, db):
    (site / "more.yaml").write_text(f"id: memory-limit-exceeded\nsignatures: [{VOUCHER.signatures[0]}]\n")
    knowledge = KnowledgeBase(db, [site])
    for log in (NOVEL, PASTES["memory"][0]):
        assert outcome(knowledge.diagnose(log)) == ("match", "memory-limit-exceeded")
    assert knowledge.case("memory-limit-exceeded").layer == "stock"


def test_a_case_that_displaces_a_stock_case_explains_what_that_did(knowledge):
    knowledge.add(replace(VOUCHER, signatures=(r"ERROR: C:\a\b.exe is not a valid Windows executable",)))
    assert [match.id for match in knowledge.diagnose(PASTES["windows"][0]).matches] == ["voucher"]
