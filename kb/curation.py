"""Every write to the knowledge base: add, teach, revise, revert, advise, retire, restore and import."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kb.analyze import diagnose
from kb.cases.check import unknown_explained
from kb.cases.compose import TellingLine, is_distinctive, new_id, telling_lines, with_gaps
from kb.cases.overlap import near_duplicates
from kb.detect.conditions import condition_problems
from kb.errors import CaseExists, CaseNotFound, InvalidCase, StaleRevision
from kb.index.catalog import Catalog
from kb.layers import CaseLayers
from kb.model.case import Case, Entry, all_signatures, parse_case, parse_stored_entry
from kb.parsing.decode import Log, decode
from kb.parsing.repair import split_lines
from kb.privacy import ANSWERS
from kb.store.entries import Revision

if TYPE_CHECKING:
    import sqlite_utils


class Added(NamedTuple):
    case: Case
    near_duplicates: list[Case]  # cases that already answered its signatures
    lines: Sequence[TellingLine] = ()  # picked from its log


class Curator:
    def __init__(self, layers: CaseLayers) -> None:
        self._layers = layers
        self._store = layers.store

    def add(self, case: Case, *, renumber: bool = False) -> Added:
        """Store a new case. With `renumber`, an id that is taken gets a number."""
        # With `renumber`, the case that holds the id is another one, and the likeliest duplicate.
        case, duplicates = self.vet(case), self.near_duplicates(replace(case, id="") if renumber else case)
        with self.transaction() as transaction:
            case_id = self.insert(transaction, case, renumber=renumber)
        return Added(self._layers.case(case_id), duplicates)

    def add_from_log(self, log: Log, fields: Mapping[str, object], vary: Sequence[str] = ()) -> Added:
        """Store a case with these fields, and with the log's telling lines as its signatures. The log is not stored.

        `vary` are words of those lines that will differ next time.
        """
        lines = self._telling_lines(log, vary)
        defaults = {"id": new_id(str(fields.get("title", "")), ()), "signatures": [line.signature for line in lines]}
        return self.add(parse_case(defaults | dict(fields)), renumber="id" not in fields)._replace(lines=lines)

    def teach(
        self,
        case_id: str,
        log: Log | None = None,
        signatures: Sequence[str] = (),
        vary: Sequence[str] = (),
        revision: int | None = None,
    ) -> Added:
        """Give a case further wordings: the log's telling lines, or these signatures, unless it knows them."""
        case, catalog = self._layers.case(case_id), self._layers.current()
        if case.retired:
            raise InvalidCase(f"{case.id} is retired; restore it first")
        if (log is None) == (not signatures):
            raise InvalidCase("give either a log or signatures")
        if log is not None:
            answer = diagnose({"-": log}, catalog, 1)
            is_known = answer.verdict == "match" and answer.matches[0].id == case.id
            signatures = [] if is_known and not vary else [line.signature for line in self._telling_lines(log, vary)]
        given = (with_gaps(text.strip(), vary) for text in ANSWERS.clean_data(signatures))
        wordings = tuple(text for text in dict.fromkeys(given) if text not in case.signatures)
        taught = self.vet(replace(case, signatures=case.signatures + wordings))
        seen = case.revision if revision is None else revision
        after = self._change(case.id, "taught", seen, lambda entry: extended(entry, case, taught))
        return Added(after, near_duplicates(replace(case, signatures=wordings), catalog))

    def _telling_lines(self, log: Log, vary: Sequence[str]) -> list[TellingLine]:
        text = decode(log)
        lines = telling_lines(text, self._layers.current())
        if not lines:
            raise InvalidCase(
                "the log has nothing distinctive in it: only routine lines, common symptoms or too few words."
                " If one line of it tells the fault, give that line alone; to add to a known case, advise on it"
            )
        picked = "\n".join(row for line in lines for row in split_lines(text)[line.line - 1 : line.end_line])
        for word in vary:
            if not word.strip() or with_gaps(picked, [word]) == picked:
                raise InvalidCase(f"vary: {word!r} is no word of the telling line, {lines[0].signature[:200]!r}")
        return [replace(line, signature=with_gaps(line.signature, vary)) for line in lines]

    def revise(self, case: Case, revision: int | None) -> Case:
        """Replace a case and its advice. A change of advice alone leaves a stock or site case open to upgrades."""
        current = self._layers.case(case.id)
        below = self._layers.below_database.case(case.id)
        advice = None if below and below.advice == case.advice else case.advice
        if case.content() == current.content():
            if case.advice is None:
                _refuse_removing_site_file_advice(current, below)
            return self._change(case.id, "revised", revision, lambda entry: replace(entry, advice=advice))
        content = self.vet(case).content()
        own = None if below and below.content() == content else content

        def edit(entry: Entry) -> Entry:
            # A whole case outranks a site file's `retired`, so it carries that along.
            return Entry(entry.id, own, advice, entry.retired or bool(own and current.retired), entry.revision)

        return self._change(case.id, "revised", revision, edit)

    def revert(self, case_id: str, to: int, revision: int | None = None) -> Case:
        """Bring back the text of revision `to`; 0 is the stock or site case. Advice and retirement stay as they are."""
        entries = {past.revision: parse_stored_entry(past.entry, past.revision) for past in self.history(case_id)}
        old = entries.get(to, Entry(case_id))
        if (to and to not in entries) or not (old.case or self._layers.below_database.case(case_id)):
            raise CaseNotFound(f"{case_id} has no revision {to}; see its history")

        def edit(entry: Entry) -> Entry:
            return replace(old, advice=entry.advice, retired=entry.retired, revision=entry.revision)

        return self._change(case_id, "reverted", revision, edit)

    def advise(self, case_id: str, advice: str | None, revision: int | None = None) -> Case:
        """Set, or with None remove, the site's advice that is shown above a case's fix."""
        text = (advice or "").strip() or None
        if text is None:
            _refuse_removing_site_file_advice(self._layers.case(case_id), self.original(case_id))
        return self._change(case_id, "advised", revision, lambda entry: replace(entry, advice=text))

    def retire(self, case_id: str, revision: int | None = None) -> Case:
        return self._change(case_id, "retired", revision, lambda entry: replace(entry, retired=True))

    def restore(self, case_id: str, revision: int | None = None) -> Case:
        below = self._layers.below_database.case(case_id)
        if below and below.retired and self._layers.case(case_id).layer != "database":
            raise InvalidCase(f"{case_id} is retired by a site case file; remove `retired` there")
        return self._change(case_id, "restored", revision, lambda entry: replace(entry, retired=False))

    def history(self, case_id: str) -> list[Revision]:
        return self._store.history(self._layers.case(case_id).id)

    def original(self, case_id: str) -> Case | None:
        """The stock or site case, without what the database says about it."""
        return self._layers.below_database.case(case_id)

    def stored_entries(self) -> list[Entry]:
        """All that the database adds to the other layers."""
        entries = self._store.entries(sorted(self._store.stamps()))
        return [entry for entry in entries if _says_anything(entry)]

    def import_entries(self, entries: Sequence[Entry], *, overwrite: bool = True) -> int:
        """Store all of them or none, and count those that changed anything. What they replace stays in the history."""
        changed, differing = 0, []
        with self.transaction() as transaction:
            for entry in map(_without_secrets, entries):
                stored = self._store.current(transaction, entry.id)
                if (entry := replace(entry, revision=stored.revision)) != stored:
                    differing += [entry.id] if _says_anything(stored) else []
                    self._store.put(transaction, entry, "imported")
                    changed += 1
            if differing and not overwrite:
                raise CaseExists(f"the database holds another {', '.join(differing)}, so nothing was imported")
        return changed

    def vet(self, case: Case) -> Case:
        """The case as it may be stored: valid, distinctive and without secrets."""
        case = parse_case(ANSWERS.clean_data(case.to_dict()), case.id)
        catalog = self._layers.current()
        for problem in _problems(case, catalog.case(case.id), catalog):
            raise InvalidCase(f"{case.id}: {problem}")
        return case

    def near_duplicates(self, case: Case) -> list[Case]:
        return near_duplicates(case, self._layers.current())

    @contextmanager
    def transaction(self) -> Iterator["sqlite_utils.Database"]:
        """A write, after which this process answers from what was written."""
        with self._store.database.writing() as transaction:
            yield transaction
        self._layers.current(wait=True)

    def insert(self, transaction: "sqlite_utils.Database", case: Case, *, renumber: bool = False) -> str:
        """Store a vetted case as part of a larger write, and give its id."""
        case_id, number = case.id, 1
        while self._layers.below_database.case(case_id) or (stored := self._store.current(transaction, case_id)).case:
            if not renumber:
                raise CaseExists(f"a case with the id {case_id} exists; revise it, or choose another id")
            number += 1
            case_id = f"{case.id}-{number}"
        entry = Entry(case_id, replace(case.content(), id=case_id), case.advice, case.retired, stored.revision)
        self._store.put(transaction, entry, "added")
        return case_id

    def _change(self, case_id: str, action: str, revision: int | None, edit: Callable[[Entry], Entry]) -> Case:
        self._layers.case(case_id)
        with self.transaction() as transaction:
            stored = self._store.current(transaction, case_id)
            if revision is not None and revision != stored.revision:
                raise StaleRevision(f"{case_id} is now at revision {stored.revision}, not {revision}; read it again")
            if (edited := _without_secrets(edit(stored))) != stored:
                self._store.put(transaction, edited, action)
        return self._layers.case(case_id)


def extended(stored: Entry, before: Case, after: Case) -> Entry:
    """A stock or site case is only added to, so that it goes on being upgraded."""
    if stored.case:
        return replace(stored, case=after.content())
    signatures, sources = after.signatures[len(before.signatures) :], after.sources[len(before.sources) :]
    return replace(stored, signatures=stored.signatures + signatures, sources=stored.sources + sources)


def import_problems(entries: Sequence[Entry], before: Catalog) -> list[tuple[str, str]]:
    """What `add` would refuse in these entries, as pairs of an id and a problem. They may refer to each other."""
    after = before.with_entries(entries)
    problems = []
    for entry in entries:
        if case := after.case(entry.id):
            problems += [(entry.id, problem) for problem in _problems(case, before.case(entry.id), after)]
        else:
            problems.append((entry.id, f"no case has the id {entry.id}, so this has no effect until one does"))
    return problems


def _problems(case: Case, before: Case | None, catalog: Catalog) -> Iterator[str]:
    """Signatures that the case had `before` are not judged again."""
    accepted = all_signatures(before) if before else ()
    for signature in all_signatures(case):
        if signature not in accepted and not is_distinctive(signature, catalog):
            yield f"the signature {signature[:80]!r} has nothing distinctive in it"
    yield from unknown_explained(case, catalog)
    if not before or (before.when, before.example) != (case.when, case.example):
        yield from condition_problems(case)


def _refuse_removing_site_file_advice(current: Case, original: Case | None) -> None:
    if original and original.advice and original.advice == current.advice:
        raise InvalidCase(
            f"the advice on {current.id} comes from a site case file; remove it there, or write other advice here"
        )


def _says_anything(entry: Entry) -> bool:
    return bool(entry.case or entry.advice or entry.retired or entry.signatures or entry.sources)


def _without_secrets(entry: Entry) -> Entry:
    return parse_stored_entry(ANSWERS.clean_data(entry.to_dict()), entry.revision, entry.id)
