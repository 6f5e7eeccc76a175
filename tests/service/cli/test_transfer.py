import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb import KnowledgeBase
from kb.curation import Curator
from kb.model.case import Entry
from kb.parsing.case_files import dump_yaml
from kb.store.exchange import read_entries, write_entries
from tests.site_cases import FIELDS, SIGNATURE, voucher

ID = FIELDS["id"]


@pytest.fixture
def curated(knowledge):
    curator = Curator(knowledge._layers)
    every_field = {
        "area": "ledger", "kind": "symptom", "actor": "admin", "basis": "inferred", "general": True, "versions": "8.10",
        "relayed_signatures": [f"relay: {SIGNATURE}"], "explains": ["job-held"], "platforms": ["linux"],
        "sources": [{"title": "no"}, {"title": "Ticket #1: é", "url": "https://example.org/1"}], "advice": "a \n\tb",
    }  # fmt: skip
    curator.add(voucher(**every_field))
    curator.advise("output-file-missing", "Ask the desk.")
    curator.revise(replace(knowledge.case("input-file-missing"), fix=("Ours.",)), 0)
    curator.retire("job-held")
    return knowledge


def everything(knowledge):
    return [replace(case, revision=0) for retired in (False, True) for case in knowledge.cases(retired=retired)]


def test_export_then_import_loses_nothing(run, curated, tmp_path):
    folder, other = tmp_path / "new" / "cases", tmp_path / "other.db"
    assert json.loads(run("export", folder, "--json").out) == {"cases": 4, "changed": 4}
    assert run("import", folder, "--db", other).out == "Imported: 4 new or changed, 0 already the same.\n"
    assert everything(KnowledgeBase(other)) == everything(curated)
    assert json.loads(run("export", folder, "--db", other, "--json").out) == {"cases": 4, "changed": 0}
    assert json.loads(run("import", folder, "--json").out) == {"cases": 4, "changed": 0}


def test_an_export_works_as_a_site_folder(run, curated, tmp_path):
    run("export", tmp_path / "cases")
    from_files = everything(KnowledgeBase(tmp_path / "empty.db", [tmp_path / "cases"]))
    assert [replace(case, layer=case.layer.replace("site", "database")) for case in from_files] == everything(curated)


@settings(deadline=None, derandomize=True, database=None, max_examples=150)
@given(st.text(st.sampled_from(" \n\r\t#:-'\"|>\\a1.\x85\u2028\ufeff\x00é🎫") | st.characters(), max_size=200))
def test_any_text_survives_its_file(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("export")
    entry = Entry(ID, voucher(cause=f"a{text}z", fix=[text.strip() or "no"]))
    write_entries([entry], folder, overwrite=False)
    assert list(read_entries([folder]).values()) == [entry]


def test_neither_direction_overwrites_unasked(run, curated, tmp_path):
    file = tmp_path / "cases" / "ledger" / "ours.yml"
    file.parent.mkdir(parents=True)
    file.write_text(dump_yaml(FIELDS))
    for command in ("export", "import"):
        status, _, err = run(command, tmp_path / "cases")
        assert (status, "--replace" in err) == (2, True)
    assert (list(tmp_path.rglob("*.y*ml")), file.read_text(), curated.case(ID).area) == (
        [file],
        dump_yaml(FIELDS),
        "ledger",
    )
    assert run("export", tmp_path / "cases", "--replace").status == 0
    file.write_text(file.read_text().replace("area: ledger", "area: edited"))
    assert run("import", file, "--replace").status == 0
    assert curated.case(ID).area == "edited"


@pytest.mark.parametrize(
    ("second", "cause"), [("id: b\ntitle: B", "b.yaml: cause: is missing"), (dump_yaml(FIELDS), "is also the id of")]
)
def test_one_bad_file_stops_the_whole_import(run, db, tmp_path, second, cause):
    (tmp_path / "a.yaml").write_text(dump_yaml(FIELDS))
    (tmp_path / "b.yaml").write_text(second)
    status, _, err = run("import", tmp_path)
    assert (status, cause in err, db.exists()) == (2, True, False)


def test_import_warns_of_advice_without_a_case_and_of_a_vague_signature(run, tmp_path):
    assert "there is no .yaml case file" in run("import", tmp_path).err
    (tmp_path / "a.yaml").write_text("id: absent\nadvice: Ask us.")
    (tmp_path / "b.yaml").write_text(dump_yaml(FIELDS | {"signatures": ["error"]}))
    status, _, err = run("import", tmp_path)
    assert (status, "no case has the id absent" in err, "'error' has nothing" in err) == (0, True, True)


def test_a_backup_is_a_database_with_the_history_and_the_same_permissions(run, curated, db, tmp_path):
    copy = tmp_path / "copy.db"
    db.chmod(0o640)
    assert run("backup", copy).status == 0
    Curator(curated._layers).retire(ID)
    assert run("backup", copy).status == 0
    assert run("history", ID, "--db", copy) == run("history", ID)
    assert everything(KnowledgeBase(copy)) == everything(curated)
    assert (copy.stat().st_mode & 0o777, sorted(tmp_path.iterdir())) == (0o640, [db, copy])


def test_a_backup_replaces_nothing_but_a_backup(run, curated, db, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Mine.")
    causes = {
        notes: "not an earlier backup",
        db: "the database itself",
        tmp_path: "not a file",
        notes / "a": "cannot write",
    }
    for target, cause in causes.items():
        status, _, err = run("backup", target)
        assert (status, cause in err) == (2, True), err
    assert notes.read_text() == "Mine."
    assert "nothing to back up" in run("backup", tmp_path / "copy.db", "--db", tmp_path / "mistyped.db").err
