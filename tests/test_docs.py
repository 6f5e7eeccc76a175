"""The manual against the product."""

import re

import pytest

from service.cli.app import app, load_command
from tests.pastes import EXAMPLES

ROOT = EXAMPLES.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)
COMMANDS = {name: load_command(name) for name in app.list_commands(None)}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_has_help_and_is_in_the_manual(name):
    command = COMMANDS[name]
    assert command.help
    assert re.search(rf"(?:condor-kb |`){name}\b", MANUAL)
    parameters = [p for one in (command, *getattr(command, "commands", {}).values()) for p in one.params]
    options = [parameter for parameter in parameters if parameter.opts[0].startswith("--")]
    assert [option.opts[0] for option in options if not option.help or option.opts[0] not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [(to, anchor) for to, anchor in targets if not to.exists() or (anchor and anchor not in anchors(to))] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_the_readmes_python_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("match The job used more memory")


def test_the_readmes_answer_is_what_why_prints(run, monkeypatch):
    monkeypatch.chdir(ROOT)
    target, shown = re.search(r"\$ condor-kb why (\S+)\n(.*?)```", PAGES[0].read_text(), re.DOTALL).groups()
    assert run("why", target).out.startswith(shown)
