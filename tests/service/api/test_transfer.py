import io
import zipfile

import pytest

from kb import KnowledgeBase
from kb.parsing.case_files import dump_yaml
from tests.service.api.samples import HELD_CASE, answer_to, case, log


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_an_export_is_the_commands_and_imports_without_loss(server, serve, run, tmp_path):
    server.staff.post("/v1/cases", json=case("kea", versions="8.10", cause="Zwei\nZeilen: ü")).raise_for_status()
    server.staff.put(f"/v1/cases/{HELD_CASE}/advice", json={"advice": "Ask us."}).raise_for_status()
    export = server.staff.get("/v1/export").content

    run("export", tmp_path / "files", "--db", server.db)
    with zipfile.ZipFile(io.BytesIO(export)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files == {path.name: path.read_bytes() for path in (tmp_path / "files").iterdir()}

    other = serve()
    assert other.staff.post("/v1/import", content=export).json() == {"cases": len(files), "changed": len(files)}
    assert other.staff.post("/v1/import", content=export).json()["changed"] == 0
    for path in ("/v1/cases/kea", f"/v1/cases/{HELD_CASE}"):
        assert other.anyone.get(path).json() == server.anyone.get(path).json()


def test_an_import_replaces_only_when_told_to(server):
    server.staff.post("/v1/import", content=dump_yaml(case("tui"))).raise_for_status()
    assert answer_to(server, log("tui")) == "tui"
    changed = {"files": {"tui.yaml": dump_yaml(case("tui", title="Other"))}}
    assert server.staff.post("/v1/import", json=changed).status_code == 409
    assert server.staff.post("/v1/import?replace=true", json=changed).json() == {"cases": 1, "changed": 1}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (zipped({"a.yaml": dump_yaml(case("weka")), "b.yaml": "id: [x"}), "b.yaml, line"),
        (zipped(dict.fromkeys(("a.yaml", "b.yaml"), dump_yaml(case("weka")))), "is also the id of a.yaml"),
        (zipped({"notes.txt": "x", "__MACOSX/._a.yaml": "x"}), "no .yaml case file"),
        (zipped({"a.yaml": dump_yaml(case("weka"))})[:-30], "cannot be read"),
        (b"SQLite format 3" + bytes(100), "this is a backup"),
        (bytes(range(256)), "is not a case file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_import_stores_nothing(server, body, cause):
    response = server.staff.post("/v1/import", content=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
    assert server.anyone.get("/v1/cases/weka").status_code == 404


def test_a_backup_is_a_working_database(server, tmp_path):
    server.staff.post("/v1/cases", json=case("kakapo")).raise_for_status()
    (tmp_path / "copy.db").write_bytes(server.staff.get("/v1/backup").content)
    assert KnowledgeBase(tmp_path / "copy.db").diagnose(log("kakapo")).matches[0].id == "kakapo"


def test_an_import_gets_the_checks_of_add_unless_forced(server):
    entries = [case("moa", signatures=["Job was held"]), case("ruru", explains=["no-such"])]
    entries += [{"id": "mistyped", "advice": "Ask us."}, case("pukeko", explains=["ruru"])]
    body = zipped({f"{entry['id']}.YAML": dump_yaml(entry) for entry in entries})
    detail = server.staff.post("/v1/import", content=body).json()["detail"]
    assert [problem.partition(":")[0] for problem in detail.split("; ")[:-1]] == ["moa", "ruru", "mistyped"]
    assert server.anyone.get("/v1/cases/pukeko").status_code == 404
    assert server.staff.post("/v1/import?force=true", content=body).json()["changed"] == 4


def test_a_refused_import_names_every_case_that_differs(server):
    def files(title):
        return zipped({f"{word}.yaml": dump_yaml(case(word, title=title)) for word in ("hoiho", "kaka", "takahe")})

    server.staff.post("/v1/import", content=files("One")).raise_for_status()
    assert "hoiho, kaka, takahe" in server.staff.post("/v1/import", content=files("Two")).json()["detail"]
