"""A server as the target of staff commands. Each class has the methods of its local namesake that commands call."""

import io
import re
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ingest.formats.files import find_files
from ingest.importer import Progress, Report
from kb import Case
from kb.curation import Added
from kb.errors import BadInput, CaseExists, CaseNotFound, reason_of
from kb.index.catalog import Catalog
from kb.index.stock import load_stock
from kb.model.case import Entry
from kb.model.draft import Draft
from kb.model.gap import Gap
from kb.parsing.case_files import dump_yaml
from kb.review.drafts import Merged
from kb.store.backup import backup
from kb.store.database import Database
from kb.store.entries import Revision
from service.api.case_files import entries_in_zip
from service.cli.remote import Answer, Server, address

_DUPLICATE = re.compile(r'/([a-z0-9-]+)>; rel="duplicate"')


class RemoteCurator:
    def __init__(self, server: Server) -> None:
        self._server = server

    def add(self, case: Case) -> Added:
        return _added(self._server, self._server.send("POST", "/v1/cases", case.to_dict()))

    def add_from_log(self, log: str, fields: Mapping[str, object], vary: Sequence[str]) -> Added:
        return _added(self._server, self._server.send("POST", "/v1/cases", {**fields, "log": log, "vary": vary}))

    def teach(self, case_id: str, log: str, *, vary: Sequence[str]) -> Added:
        lesson = {"log": log, "vary": vary}
        return _added(self._server, self._server.send("POST", address("cases", case_id, "teach"), lesson))

    def revise(self, case: Case, revision: int) -> Case:
        return self._change("PUT", case.id, "", revision, case.to_dict())

    def revert(self, case_id: str, to: int, revision: int | None) -> Case:
        return self._change("POST", case_id, "revert", revision, {"to": to})

    def advise(self, case_id: str, advice: str | None, revision: int | None) -> Case:
        return self._change("PUT", case_id, "advice", revision, {"advice": advice})

    def retire(self, case_id: str, revision: int | None) -> Case:
        return self._change("DELETE", case_id, "", revision)

    def restore(self, case_id: str, revision: int | None) -> Case:
        return self._change("POST", case_id, "restore", revision)

    def history(self, case_id: str) -> list[Revision]:
        return self._server.listing(Revision, address("cases", case_id, "history"))

    def original(self, case_id: str) -> Case | None:
        answer = self._server.send("GET", address("cases", case_id, "history"), query={"limit": 0})
        return answer.parsed(Case, "original") if answer.parsed(dict).get("original") else None

    def import_entries(self, entries: Sequence[Entry], *, overwrite: bool) -> int:
        files = {f"{entry.id}.yaml": dump_yaml(entry.to_dict()) for entry in entries}
        try:
            answer = self._server.send(
                "POST", "/v1/import", {"files": files}, query={"replace": overwrite, "force": True}
            )
        except CaseExists as error:
            raise CaseExists(str(error).partition("; ?replace")[0]) from None  # the command gives its own hint
        return answer.parsed(int, "changed")

    def _change(
        self, method: str, case_id: str, action: str, revision: int | None, body: Mapping[str, object] | None = None
    ) -> Case:
        return self._server.send(method, address("cases", case_id, action), body, revision=revision).parsed(Case)


class RemoteDrafts:
    def __init__(self, server: Server) -> None:
        self._server = server

    def get(self, draft_id: str, *, decided: bool = False) -> Draft:
        draft = _draft(self._server.send("GET", address("drafts", draft_id)).parsed(dict))
        if draft.state != "open" and not decided:
            raise CaseNotFound(f"the draft {draft_id} is {draft.state}, not open")
        return draft

    def edit(self, draft_id: str, data: Case, revision: int) -> Draft:
        return _draft(
            self._server.send("PUT", address("drafts", draft_id), data.to_dict(), revision=revision).parsed(dict)
        )

    def approve(self, draft_id: str) -> Added:
        return _added(self._server, self._server.send("POST", address("drafts", draft_id, "approve")))

    def merge(self, draft_id: str, case_id: str | None) -> Merged:
        case_id = case_id or self.get(draft_id).known_case
        before = _case(self._server, case_id).signatures if case_id else ()
        added = _added(self._server, self._server.send("POST", address("drafts", draft_id, "merge"), {"into": case_id}))
        return Merged(added.case, [text for text in added.case.signatures if text not in before], added.near_duplicates)

    def reject(self, draft_id: str) -> Draft:
        return _draft(self._server.send("POST", address("drafts", draft_id, "reject")).parsed(dict))

    def reopen(self, draft_id: str) -> Draft:
        return _draft(self._server.send("POST", address("drafts", draft_id, "reopen")).parsed(dict))

    def list(self) -> Sequence[Draft]:
        return [_draft(fields) for fields in self._server.listing(dict, "/v1/drafts")]


class RemoteGaps:
    def __init__(self, server: Server) -> None:
        self._server = server

    def get(self, gap_id: str) -> Gap:
        return self._server.send("GET", address("gaps", gap_id)).parsed(Gap)

    def dismiss(self, gap_id: str) -> Gap:
        return self._server.send("POST", address("gaps", gap_id, "dismiss")).parsed(Gap)

    def reopen(self, gap_id: str) -> Gap:
        return self._server.send("POST", address("gaps", gap_id, "reopen")).parsed(Gap)

    def list(self, since: str | None = None, *, dismissed: bool = False) -> Sequence[Gap]:
        return self._server.listing(Gap, "/v1/gaps", since=since, dismissed=dismissed)


class ServerTarget:
    def __init__(self, server: Server) -> None:
        self._server = server
        self.name = server.url
        self.curator = RemoteCurator(server)
        self.drafts = RemoteDrafts(server)
        self.gaps = RemoteGaps(server)

    def case(self, case_id: str) -> Case:
        return _case(self._server, case_id)

    def catalog(self) -> Catalog:
        return self._server.cases_over(Catalog.of_stock(load_stock()))

    def stored_entries(self) -> list[Entry]:
        return entries_in_zip(self._server.send("GET", "/v1/export").body)

    def back_up(self, file: Path) -> None:
        """By way of a private copy, so that `file` is checked and replaced as for a local backup."""
        with tempfile.NamedTemporaryFile(prefix="condor-kb-") as copy:
            copy.write(self._server.send("GET", "/v1/backup").body)
            copy.flush()
            backup(Database(Path(copy.name)), file)

    def import_mail(self, paths: Sequence[Path], progress: Progress) -> Report:
        files, unlisted = find_files(paths)
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for done, file in enumerate(files):
                progress("Reading", done, len(files))
                try:
                    archive.writestr(str(file).encode(errors="replace").decode(), file.read_bytes())
                except OSError as error:
                    raise BadInput(f"cannot read {file}: {reason_of(error)}") from None
        report = self._server.send("POST", "/v1/mail", packed.getvalue()).parsed(Report)
        report.skipped[:0] = unlisted
        return report


def _case(server: Server, case_id: str) -> Case:
    return server.send("GET", address("cases", case_id), staff=False).parsed(Case)


def _added(server: Server, answer: Answer) -> Added:
    duplicates = _DUPLICATE.findall(" ".join(answer.headers.get_all("Link", [])))
    return Added(answer.parsed(Case), [_case(server, case_id) for case_id in duplicates])


def _draft(fields: dict[str, Any]) -> Draft:
    """Over HTTP, the fields of a draft's case stand beside its own."""
    return TypeAdapter(Draft).validate_python(fields | {"case": fields})
