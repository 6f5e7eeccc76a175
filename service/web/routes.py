"""Routes that only the page calls. They may change with it."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Base64Bytes, Field

from kb import Diagnosis
from kb.analyze import MOST_CAUSES
from kb.cases.compose import new_id
from kb.model.case import LONGEST_TEXT
from service import answer
from service.api import jobs
from service.api.bodies import from_json, read_body
from service.api.pastes import MOST_FILES, GivenPaste, in_worker, paste_of
from service.api.routes.diagnose import match
from service.api.shapes import Strict
from service.api.state import AnyAppState, LoadedAppState

router = APIRouter(prefix="/page", include_in_schema=False)


@dataclass(frozen=True, slots=True)
class Answer:
    diagnosis: Diagnosis
    reply: str


class Incident(Strict):
    files: dict[str, str] = Field(max_length=MOST_FILES)
    bundle: Base64Bytes | None = Field(None, strict=False)


class Title(Strict):
    title: str = Field(max_length=LONGEST_TEXT)


@router.post("/answer")
async def answer_incident(request: Request, state: AnyAppState, counted: bool = True) -> Answer:
    """With the reply, since a browser copies only during the click. A refresh or the example is not `counted`."""
    paste = await run_in_threadpool(_paste_in, await read_body(request))
    if counted:
        diagnosis = await match(request, paste, state)
    else:
        diagnosis = await in_worker(request, paste.size, jobs.diagnose, paste)
    return Answer(diagnosis, answer.reply(diagnosis))


def _paste_in(body: bytes) -> jobs.Paste:
    incident = from_json(Incident, body, "a log")
    return paste_of(incident.files, MOST_CAUSES, incident.bundle)


@router.post("/read")
async def read_file(paste: GivenPaste) -> dict[str, str]:
    """The text of a file under the name "-", or the texts in a bundle by name. It may be gzipped, UTF-16 or cp1252."""
    return paste.logs


@router.post("/new-id")
def free_id(body: Title, state: LoadedAppState) -> str:
    return new_id(body.title, set(state.layers.current().ids()))
