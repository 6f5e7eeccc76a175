"""The commands that review drafts."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from kb.model.draft import Draft, parse_draft_case
from kb.parsing.case_files import dump_yaml, load_yaml
from kb.review.gaps import is_gap_id
from service.cli.add import report_added
from service.cli.editor import edit_until_valid
from service.cli.options import complete_case_id, db_option, json_option, server_option
from service.cli.target import target_for
from service.cli.terminal import print_json, show, warn, warn_of_removals
from service.layout import BLANK, Paragraph, Style

_draft_argument = click.argument("draft_id", metavar="ID")

_RESOLUTIONS = {
    "confirmed": "the asker says that the fix worked",
    "proposed": "a fix was proposed, and the asker did not confirm it",
    "unresolved": "the thread has no fix",
}
_NOT_FOR_EDITING = ("retired", "layer", "revision")
_LONGEST_REMARK = 500


@click.command("drafts")
@click.argument("draft_id", required=False, metavar="[ID]")
@json_option
@server_option
@db_option
def drafts_command(draft_id: str | None, as_json: bool, server: str | None, db: Path | None) -> None:
    """List the drafts that wait for review, or show one with its thread."""
    drafts = target_for(server, db).drafts
    if draft_id is not None:
        draft = drafts.get(draft_id, decided=True)
        if as_json:
            print_json(draft.to_dict())
        else:
            show(_describe(draft))
    elif as_json:
        print_json([draft.to_dict() for draft in drafts.list()])
    elif waiting := drafts.list():
        show(_table(waiting))
    else:
        warn("No drafts wait for review. `condor-kb ingest` makes them from mail.")


@click.command("edit")
@_draft_argument
@json_option
@server_option
@db_option
def edit_command(draft_id: str, as_json: bool, server: str | None, db: Path | None) -> None:
    """Edit a draft in $EDITOR."""
    drafts = target_for(server, db).drafts
    before = drafts.get(draft_id)

    def save(text: str) -> Draft:
        case = parse_draft_case(load_yaml(text, draft_id), draft_id)
        warn_of_removals(case.to_dict())
        return drafts.edit(draft_id, case, before.case.revision)

    after = edit_until_valid(_editable(before), save)
    if as_json:
        print_json(after.to_dict())
    else:
        show([Paragraph("Nothing was changed." if after == before else f"Saved {after.case.id}."), _next_step(after)])


@click.command("approve")
@_draft_argument
@json_option
@server_option
@db_option
def approve_command(draft_id: str, as_json: bool, server: str | None, db: Path | None) -> None:
    """Make a draft a case, with the same id."""
    report_added(target_for(server, db).drafts.approve(draft_id), as_json)


@click.command("merge")
@_draft_argument
@click.argument("case_id", required=False, metavar="[CASE]", shell_complete=complete_case_id)
@json_option
@server_option
@db_option
def merge_command(draft_id: str, case_id: str | None, as_json: bool, server: str | None, db: Path | None) -> None:
    """Add a draft's source and new wordings to a case.

    Without a CASE, it is the known case that the draft names.
    """
    case, signatures, near_duplicates = target_for(server, db).drafts.merge(draft_id, case_id)
    for other in near_duplicates:
        warn(f"Warning: {other.id} already answers to this. `condor-kb reject {draft_id} --undo` takes it back.")
    if as_json:
        print_json(case.to_dict())
        return
    gain = "It now also answers to:" if signatures else "It gained the source, and no new wording."
    show([Paragraph(f"Merged {draft_id} into {case.id}. {gain}", "good")])
    show(Paragraph(text, "log", "  - ", wrap=False) for text in signatures)


@click.command("reject")
@click.argument("item_id", metavar="ID")
@click.option("--undo", is_flag=True, help="Bring back a rejected or merged draft, or a dismissed gap.")
@json_option
@server_option
@db_option
def reject_command(item_id: str, undo: bool, as_json: bool, server: str | None, db: Path | None) -> None:
    """Reject a draft, or dismiss a gap. No import or paste brings it back."""
    target = target_for(server, db)
    if is_gap_id(item_id):
        decided = asdict(target.gaps.reopen(item_id) if undo else target.gaps.dismiss(item_id))
    else:
        decided = (target.drafts.reopen(item_id) if undo else target.drafts.reject(item_id)).to_dict()
    if as_json:
        print_json(decided)
    else:
        show([Paragraph(f"{'Reopened' if undo else 'Rejected'} {item_id}.")])


def _table(drafts: Sequence[Draft]) -> Iterator[Paragraph]:
    width = min(max(len(draft.case.id) for draft in drafts), 60)
    for draft in drafts:
        about = f"known as {draft.known_case}" if draft.known_case else f"new: {draft.case.title}"
        yield Paragraph(about, lead=f"{draft.case.id:{width}}  {draft.resolution:10}  ", wrap=False)


def _describe(draft: Draft) -> Iterator[Paragraph]:
    case = draft.case
    yield Paragraph(case.title, "heading")
    yield Paragraph(f"{case.id} | {draft.state} draft | revision {case.revision}", "quiet")
    yield BLANK
    yield Paragraph("Thread:", "heading")
    for remark in draft.conversation:
        text = remark.text if len(remark.text) <= _LONGEST_REMARK else f"{remark.text[:_LONGEST_REMARK]} [...]"
        yield Paragraph(text, "quiet", f"  {remark.role + ':':9}")
    yield BLANK
    yield Paragraph("Signatures:", "heading")
    yield from (Paragraph(text, "log", "  - ", wrap=False) for text in case.signatures)
    if not case.signatures and case.questions:
        yield Paragraph("None, as the thread shows no error. Searches and questions will find the case.", "quiet", "  ")
    yield BLANK
    yield Paragraph("Cause:", "heading")
    yield Paragraph(case.cause, lead="  ")
    if case.fix:
        yield BLANK
        yield Paragraph("Fix:", "heading")
        yield from (Paragraph(step, lead=f"  {number}. ") for number, step in enumerate(case.fix, 1))
    yield BLANK
    style: Style = "good" if draft.resolution == "confirmed" else "doubt"
    yield Paragraph(f"{draft.resolution}: {_RESOLUTIONS[draft.resolution]}", style, "Outcome:  ")
    facts = [("Known as: ", draft.known_case), ("HTCondor: ", draft.htcondor_version), ("Basis:    ", case.basis)]
    facts += [("Source:   ", f"{source.title} {source.url or ''}") for source in case.sources]
    yield from (Paragraph(text, "quiet", label) for label, text in facts if text)
    if draft.state == "open":
        yield _next_step(draft)


def _next_step(draft: Draft) -> Paragraph:
    commands = ["merge"] * bool(draft.known_case) + ["approve"] * bool(draft.case.fix) + ["edit", "reject"]
    return Paragraph(f"`condor-kb {commands[0]} {draft.case.id}`, or {', or '.join(commands[1:])}", lead="Next:     ")


def _editable(draft: Draft) -> str:
    """The case as YAML, with the thread and its log below as comments."""
    fields = {name: value for name, value in draft.case.to_dict().items() if name not in _NOT_FOR_EDITING}
    fields["sources"] = [{name: text for name, text in source.items() if text} for source in fields["sources"]]
    shown = {name: value for name, value in fields.items() if value or name in ("cause", "fix", "signatures")}
    thread = [f"{remark.role}: {remark.text}\n" for remark in draft.conversation]
    notes = "\n".join([f"Not saved: the thread ({_RESOLUTIONS[draft.resolution]}) and its log.\n", *thread, draft.log])
    comments = ("".join(c if c.isprintable() else " " for c in f"# {line}").rstrip() for line in notes.split("\n"))
    return "\n".join([dump_yaml(shown), *comments, ""])
