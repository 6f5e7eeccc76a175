"""Reviewing drafts. Each change is one transaction, and takes the revision that the curator saw, if any."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from sqlite3 import Connection
from typing import NamedTuple

from kb.cases.overlap import answer_to
from kb.curation import Added, Curator, extended
from kb.errors import CaseExists, CaseNotFound, InvalidCase, StaleRevision
from kb.layers import CaseLayers
from kb.model.case import Case, Entry, Source, parse_stored_entry
from kb.model.draft import Draft, State, parse_draft_case
from kb.privacy import ANSWERS
from kb.store import draft_table
from kb.store.entries import Revision


class Merged(NamedTuple):
    case: Case
    signatures: list[str]  # the wordings that it gained
    near_duplicates: list[Case]  # other cases that already answered those


class Drafts:
    def __init__(self, layers: CaseLayers) -> None:
        self._layers = layers
        self._curator = Curator(layers)
        self._store = layers.store

    def get(self, draft_id: str, revision: int | None = None, *, decided: bool = False) -> Draft:
        """An open draft; with `decided`, an approved, merged or rejected one too."""
        with self._store.database.reading() as connection:
            return _find(connection, draft_id, revision, state=None if decided else "open").draft

    def edit(self, draft_id: str, data: object, revision: int | None = None) -> Draft:
        """Replace the draft's case with `data`: a Case, or its fields as plain data. Another id renames the draft."""
        self.get(draft_id)
        given = data if isinstance(data, Case) else parse_draft_case(data, draft_id)
        case = parse_draft_case(ANSWERS.clean_data(given.to_dict()), draft_id)
        is_case_id = self._layers.current().case(case.id) is not None
        with self._store.database.writing() as transaction:
            thread, draft = _find(transaction.conn, draft_id, revision)
            case = replace(case, revision=draft.case.revision)
            changed = [each.name for each in fields(Case) if getattr(case, each.name) != getattr(draft.case, each.name)]
            if not changed:
                return draft
            if case.id != draft_id:
                if is_case_id or draft_table.select(transaction.conn, "id", case.id):
                    raise CaseExists(f"a case or draft with the id {case.id} exists; choose another id")
                draft_table.delete(transaction.conn, draft_id)
            edited = tuple(dict.fromkeys([*draft.edited, *changed]))
            return draft_table.put(transaction.conn, thread, replace(draft, case=case, edited=edited))

    def approve(self, draft_id: str, revision: int | None = None) -> Added:
        """Make it a case with the same id, after the checks of `add`."""
        draft = self.get(draft_id, revision)
        for name in ("fix", "cause") if draft.case.questions else ("signatures", "fix", "cause"):
            if not getattr(draft.case, name):
                raise InvalidCase(f"{draft_id} has no {name}; edit it first, or merge it into a case, or reject it")
        case = self._curator.vet(draft.case)
        near_duplicates = self._curator.near_duplicates(case)
        with self._curator.transaction() as transaction:
            _decide(transaction.conn, draft, "approved")
            self._curator.insert(transaction, case)
        return Added(self._layers.case(draft_id), near_duplicates)

    def merge(self, draft_id: str, case_id: str | None = None, revision: int | None = None) -> Merged:
        """Give a case, by default the draft's `known_case`, its source and its new wordings. The fix is left alone."""
        draft = self.get(draft_id, revision)
        if not (case_id := case_id or draft.known_case):
            raise InvalidCase(f"{draft_id} fits no known case; name the case to merge it into")
        target = self._layers.case(case_id)
        if target.retired:
            raise InvalidCase(f"{case_id} is retired; restore it first")
        wordings = list(self._new_wordings(draft, target))
        sources = tuple(dict.fromkeys([*target.sources, *draft.case.sources]))
        merged = self._curator.vet(replace(target, signatures=(*target.signatures, *wordings), sources=sources))
        near_duplicates = self._curator.near_duplicates(replace(target, signatures=tuple(wordings)))
        with self._curator.transaction() as transaction:
            _decide(transaction.conn, replace(draft, known_case=case_id), "merged")
            stored = self._store.current(transaction, case_id)
            if stored.revision != target.revision:
                raise StaleRevision(f"{case_id} changed during the merge; try again")
            if merged.content() != target.content():
                self._store.put(transaction, extended(stored, target, merged), "merged")
        return Merged(self._layers.case(case_id), wordings, near_duplicates)

    def reject(self, draft_id: str, revision: int | None = None) -> Draft:
        draft = self.get(draft_id, revision)
        with self._store.database.writing() as transaction:
            return _decide(transaction.conn, draft, "rejected")

    def reopen(self, draft_id: str) -> Draft:
        """Take back a rejection or a merge. The case loses the wordings and sources that the merge gave it."""
        draft = self.get(draft_id, decided=True)
        case_id = draft.known_case if draft.state == "merged" else None
        gained = _gained_by_merges(self._store.history(case_id)) if case_id else set()
        gained &= {*draft.case.signatures, *draft.case.sources}
        with self._curator.transaction() as transaction:
            thread, _ = _find(transaction.conn, draft_id, None, state="merged" if case_id else "rejected")
            if case_id:
                stored = self._store.current(transaction, case_id)
                if (reduced := _reduced(stored, gained)) != stored:
                    self._store.put(transaction, reduced, "unmerged")
            return draft_table.put(transaction.conn, thread, replace(draft, state="open"))

    def list(self, state: State = "open") -> Sequence[Draft]:
        """Confirmed ones first, unresolved ones last."""
        with self._store.database.reading() as connection:
            rows = draft_table.select(connection, "state", state) if connection else []
        order = ("confirmed", "proposed", "unresolved")
        return sorted((row.draft for row in rows), key=lambda draft: order.index(draft.resolution))

    def _new_wordings(self, draft: Draft, target: Case) -> Iterator[str]:
        is_chosen = "signatures" in draft.edited or draft.known_case != target.id
        for signature in draft.case.signatures:
            verdict, cases = answer_to(signature, self._layers.current())
            is_answered = verdict == "match" and (cases[0].id == target.id or not is_chosen)
            # Unless a curator vouches for it, an error that merely stood nearby must not come to mean this case.
            is_related = is_chosen or any(case.id == target.id for case in cases)
            if is_related and not is_answered and signature not in target.signatures:
                yield signature


def _gained_by_merges(history: Sequence[Revision]) -> set[str | Source]:
    gained: set[str | Source] = set()
    before: set[str | Source] = set()
    for revision in history:
        entry = parse_stored_entry(revision.entry, revision.revision)
        holder = entry.case or entry
        after: set[str | Source] = {*holder.signatures, *holder.sources}
        if revision.action == "merged":
            gained |= after - before
        before = after
    return gained


def _reduced(stored: Entry, unwanted: set[str | Source]) -> Entry:
    holder = stored.case or stored
    signatures = tuple(text for text in holder.signatures if text not in unwanted)
    sources = tuple(source for source in holder.sources if source not in unwanted)
    if not stored.case:
        return replace(stored, signatures=signatures, sources=sources)
    if stored.case.signatures and not signatures:
        raise InvalidCase(f"{stored.id} has no signature but the draft's; give it another first")
    return replace(stored, case=replace(stored.case, signatures=signatures, sources=sources))


def _find(
    connection: Connection | None, draft_id: str, revision: int | None, *, state: State | None = "open"
) -> draft_table.Row:
    rows = draft_table.select(connection, "id", draft_id) if connection and draft_id.isascii() else []
    if not rows:
        raise CaseNotFound(f"no draft has the id {draft_id[:100]!r}")
    draft = rows[0].draft
    if state not in (None, draft.state):
        raise CaseNotFound(f"the draft {draft_id} is {draft.state}, not {state}")
    if revision not in (None, draft.case.revision):
        raise StaleRevision(
            f"the draft {draft_id} is now at revision {draft.case.revision}, not {revision}; read it again"
        )
    return rows[0]


def _decide(connection: Connection, draft: Draft, state: State) -> Draft:
    thread, _ = _find(connection, draft.case.id, draft.case.revision)
    return draft_table.put(connection, thread, replace(draft, state=state))
