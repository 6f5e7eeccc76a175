"""An import: first every message is filed under its thread, then each thread that changed is drafted.

Both stages commit in small batches, and neither holds the write lock while it reads or matches. So an interrupted
import keeps its work, the next one finishes it, and a running service goes on writing meanwhile.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Literal

from ingest import threads
from ingest.compose import compose
from ingest.formats.files import find_files, read_mail
from ingest.formats.mail import MB, Mail, Skipped
from ingest.posts import key_of, make_post
from ingest.threads import Thread
from kb.detect.examine import Examiner
from kb.errors import BadInput
from kb.layers import CaseLayers
from kb.model.draft import Draft
from kb.store import draft_table

Stage = Literal["Reading", "Drafting"]
Progress = Callable[[Stage, int, int], None]  # done and total, in bytes and then in threads

_BATCH_MESSAGES = 500
_BATCH_CHARACTERS = 4 * MB
_BATCH_THREADS = 100


@dataclass(slots=True)
class Report:
    messages: int = 0  # distinct ones in the input, new or not
    duplicates: int = 0
    threads: int = 0
    passed_over: int = 0  # threads without an HTCondor fault
    drafts: int = 0  # new ones
    updated: list[str] = field(default_factory=list)  # earlier drafts, approved ones too, whose thread went on
    skipped: list[Skipped] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        counts = ("messages", "duplicates", "threads", "passed_over", "drafts", "updated")
        return {name: getattr(self, name) for name in counts} | {"skipped": [each._asdict() for each in self.skipped]}


def import_mail(layers: CaseLayers, paths: Sequence[Path], progress: Progress = lambda *_: None) -> Report:
    return _Import(layers, progress).run(paths)


class _Import:
    def __init__(self, layers: CaseLayers, progress: Progress) -> None:
        self._database = layers.store.database
        self._catalog = layers.current()
        self._progress = progress
        self._report = Report()
        self._seen: set[str] = set()

    def run(self, paths: Sequence[Path]) -> Report:
        report = self._report
        files, report.skipped = find_files(paths)
        for batch in self._batches(files):
            self._file(batch)
        if not self._seen:
            raise _nothing_read(paths, report.skipped)
        with self._database.writing() as transaction:
            pending = threads.pending_threads(transaction.conn)
        for start in range(0, len(pending), _BATCH_THREADS):
            self._progress("Drafting", start, len(pending))
            self._draft(pending[start : start + _BATCH_THREADS])
        with self._database.writing() as transaction:
            report.threads, report.passed_over = threads.count_threads(transaction.conn, self._seen)
        report.messages = len(self._seen)
        return report

    def _batches(self, files: Sequence[Path]) -> Iterator[dict[str, tuple[Mail, Path]]]:
        total, done = sum(file.stat().st_size for file in files if file.exists()), 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            self._progress("Reading", done, total)

        batch: dict[str, tuple[Mail, Path]] = {}
        characters = 0
        for file in files:
            for item in read_mail(file, advance):
                if isinstance(item, Skipped):
                    self._report.skipped.append(item)
                elif (key := key_of(item)) in self._seen:
                    self._report.duplicates += 1
                else:
                    self._seen.add(key)
                    batch[key] = item, file
                    characters += len(item.body) + sum(map(len, item.attachments))
                    if len(batch) >= _BATCH_MESSAGES or characters > _BATCH_CHARACTERS:
                        yield batch
                        batch, characters = {}, 0
        yield batch

    def _file(self, batch: dict[str, tuple[Mail, Path]]) -> None:
        with self._database.reading() as connection:
            stored = threads.stored_keys(connection, list(batch)) if connection else set()
        examiner = Examiner(self._catalog)  # a new one for each batch, as it remembers all that it has seen
        if posts := [make_post(mail, file.name, examiner) for key, (mail, file) in batch.items() if key not in stored]:
            with self._database.writing() as transaction:
                for post in posts:
                    threads.store(transaction.conn, post)

    def _draft(self, ids: Sequence[int]) -> None:
        with self._database.reading() as connection:
            loaded = [threads.load(connection, thread) for thread in ids] if connection else []
        examiner = Examiner(self._catalog)
        drafts = [compose(thread.posts, examiner) for thread in loaded]
        with self._database.writing() as transaction:
            for thread, draft in zip(loaded, drafts, strict=True):
                if threads.settle(transaction.conn, thread, keep_text=bool(draft) or _may_yet_matter(thread)) and draft:
                    self._save(transaction.conn, thread.id, draft)

    def _save(self, connection: Connection, thread: int, new: Draft) -> None:
        earlier = [row.draft for row in draft_table.select(connection, "thread", thread)]
        if not earlier:
            case = replace(new.case, id=self._free_id(connection, new.case.id, thread))
            draft_table.put(connection, thread, replace(new, case=case))
            self._report.drafts += 1
            return
        # Two threads that turned out to be one have two drafts. Only a curator's work keeps more than one alive.
        kept = [draft for draft in earlier if draft.edited or draft.state != "open"] or earlier[:1]
        for old in earlier:
            if old not in kept:
                draft_table.delete(connection, old.case.id)
            elif (updated := _updated(old, new)) != old:
                draft_table.put(connection, thread, updated)
                if old.state != "rejected":
                    self._report.updated.append(old.case.id)

    def _free_id(self, connection: Connection, stem: str, thread: int) -> str:
        draft_id, number = stem, thread  # counting from 2 would be quadratic in a subject's popularity
        while self._catalog.case(draft_id) or draft_table.select(connection, "id", draft_id):
            draft_id, number = f"{stem}-{number}", number + 1
        return draft_id


def _may_yet_matter(thread: Thread) -> bool:
    """Its log may come in a later reply, or with an opening message that is still missing."""
    return any(post.is_htcondor for post in thread.posts) or all(post.is_reply for post in thread.posts)


def _updated(old: Draft, new: Draft) -> Draft:
    """The draft after new replies. What a curator edited or decided stays."""
    if old.state in ("approved", "merged"):
        return replace(old, resolution=new.resolution, conversation=new.conversation, log=new.log)
    kept = {name: getattr(old.case, name) for name in (*old.edited, "id", "revision")}
    if "fix" in old.edited and new.resolution == "confirmed":
        kept["basis"] = old.case.basis  # what the asker confirmed need not be what the curator wrote
    return replace(new, case=replace(new.case, **kept), edited=old.edited, state=old.state)


def _nothing_read(paths: Sequence[Path], skipped: Sequence[Skipped]) -> BadInput:
    if not skipped:
        return BadInput(f"found no mail in {', '.join(map(str, paths[:5]))}")
    others = f" (and {len(skipped) - 1} more)" if skipped[1:] else ""
    return BadInput(f"found no mail to import: {skipped[0].file}: {skipped[0].reason}{others}")
