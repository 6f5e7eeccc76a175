import io
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from kb.errors import InvalidCase
from kb.parsing.case_files import dump_yaml
from service.cli.editor import edit_until_valid
from tests.site_cases import FIELDS, LOG, voucher

ID = FIELDS["id"]


@pytest.fixture(autouse=True)
def stored(knowledge):
    return knowledge.add(voucher())


@pytest.fixture
def editor(tmp_path, monkeypatch):
    """Make the editor a script that sets `text`. It gives the folder in which edits are made."""
    folder = tmp_path / "edits here"
    folder.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))

    def becomes(code):
        script = f"import sys, pathlib; file = pathlib.Path(sys.argv[1]); text = file.read_text()\n{code}\n"
        monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script + "file.write_text(text)"]))
        return folder

    return becomes


def kept_edit(message):
    return Path(re.search(r"Your edit is kept in (.+)", message)[1])


def test_revise_in_the_editor(run, editor, knowledge):
    folder = editor("text = text.replace('Renew', 'Replace')")
    assert run("revise", ID) == (0, f"Revised {ID}. It is now at revision 2.\n", "")
    assert knowledge.case(ID).fix == ("Replace the voucher.",)
    assert run("revise", ID).out == f"Nothing changed: {ID} was already so.\n"
    assert list(folder.iterdir()) == []


def test_a_stale_edit_is_a_conflict_and_is_kept_for_another_try(run, editor, knowledge):
    meanwhile = [sys.executable, "-m", "service", "advise", ID, "Theirs."]
    editor(f"import subprocess; subprocess.run({meanwhile!r}, check=True); text = text.replace('Renew', 'Replace')")
    status, _, err = run("revise", ID)
    assert (status, "now at revision 2, not 1" in err) == (2, True)
    assert run("revise", ID, kept_edit(err)).status == 2
    assert (knowledge.case(ID).fix, knowledge.case(ID).advice) == (("Renew the voucher.",), "Theirs.")
    assert run("revise", ID, kept_edit(err), "--revision", 2).status == 0
    assert knowledge.case(ID).fix == ("Replace the voucher.",)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("text += 'mine: 1'", "'mine' is not a field"),
        ("text += 'mine: ['", "not valid YAML"),
        ("text = text.replace('id: ', 'id: mine-')", "an id is permanent"),
        ("file.write_text(text + '# mine'); sys.exit(3)", "ended with status 3"),
    ],
)
def test_an_edit_that_cannot_be_used_is_kept(run, editor, knowledge, stored, code, cause):
    editor(code)
    status, _, err = run("revise", ID)
    assert (status, cause in err, err.count("\n")) == (2, True, 1)
    assert "mine" in kept_edit(err).read_text()
    assert kept_edit(err).stat().st_mode & 0o077 == 0
    assert knowledge.case(ID) == stored


def test_an_emptied_file_or_a_missing_editor_changes_nothing_and_leaves_nothing(run, editor, monkeypatch):
    folder = editor("text = ''")
    assert run("revise", ID) == (2, "", "condor-kb: nothing was changed, as the edited text is empty\n")
    monkeypatch.setenv("VISUAL", "")
    monkeypatch.setenv("EDITOR", str(folder / "absent"))
    assert "cannot run the editor" in run("revise", ID).err
    assert list(folder.iterdir()) == []


def test_at_a_terminal_the_editor_opens_again_on_the_same_edit(editor, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def three_marks(text):
        if text.count("!") < 3:
            raise InvalidCase("too few")
        return text

    editor("text += '!'")
    monkeypatch.setattr(sys, "stdin", Terminal("\ny\n"))
    assert edit_until_valid("a", three_marks) == "a!!!"
    monkeypatch.setattr(sys, "stdin", Terminal("\nno\n"))
    with pytest.raises(InvalidCase, match="too few") as refusal:
        edit_until_valid("a", three_marks)
    assert kept_edit(str(refusal.value)).read_text() == "a!!"


def test_revise_from_what_show_printed(run):
    edited = json.dumps(json.loads(run("show", ID, "--json").out) | {"title": "Voucher 🎫"})
    assert json.loads(run("revise", ID, "-", "--json", stdin=edited).out)["title"] == "Voucher 🎫"
    assert "now at revision 2, not 1" in run("revise", ID, "-", stdin=edited).err


def test_a_file_without_a_revision_overwrites_nothing_unasked(run):
    text = dump_yaml(FIELDS | {"title": "New"})
    assert "`--revision 1` replaces" in run("revise", ID, "-", stdin=text).err
    assert run("revise", ID, "-", "--revision", 1, stdin=text).status == 0


def test_revising_a_stock_case_says_what_that_means_and_can_be_undone(run, editor, knowledge):
    shipped = knowledge.case("output-file-missing")
    editor("text = text.replace('area: ', 'area: our-')")
    assert "upgrades will not change it" in run("revise", shipped.id).err
    assert run("revise", shipped.id, "--revert", 0).status == 0
    assert (knowledge.case(shipped.id).content(), knowledge.case(shipped.id).layer) == (shipped.content(), "stock")


def test_advice_stands_above_the_fix_until_it_is_removed(run, editor):
    assert run("advise", ID, "Ask the desk.").status == 0
    editor("text += ' Quote the job id.'")
    assert run("advise", ID).status == 0
    assert "At this site:\n  Ask the desk. Quote the job id.\n\nWhat to do" in run("match", stdin=LOG).out
    assert run("advise", ID, "").status == 2
    assert json.loads(run("advise", ID, "--remove", "--json").out)["advice"] is None


def test_retire_and_restore(run):
    assert run("retire", ID, "--revision", 0).status == 2
    assert run("retire", ID).out == f"Retired {ID}. It is now at revision 2.\n"
    assert run("match", stdin=LOG).status == 1
    assert run("restore", ID).status == 0
    assert run("match", stdin=LOG).status == 0


def test_history_shows_what_each_revision_changed(run):
    run("advise", ID, "Ask the desk.")
    run("advise", ID, "-", stdin="Ask \x1b[2J us.\n")
    out = re.sub(r" at \S+Z by .+", "", run("history", ID).out)
    assert out.endswith('Revision 3: advised\n  - advice: Ask the desk.\n  + advice: "Ask \\e[2J us."\n')
    assert [past["action"] for past in json.loads(run("history", ID, "--json").out)] == ["added", "advised", "advised"]
    assert "never changed" in run("history", "output-file-missing").out


@pytest.mark.parametrize("command", ["revise", "advise", "retire", "restore", "history"])
def test_an_unknown_id(run, command):
    assert run(command, "absent") == (2, "", "condor-kb: no case has the id 'absent'\n")
