"""Routes that only the page calls. They may change with it."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from pydantic import Field

from kb import Diagnosis
from kb.cases.compose import new_id
from kb.model.case import LONGEST_TEXT
from service import answer
from service.api import jobs
from service.api.pastes import GivenPaste, in_worker
from service.api.routes.diagnose import match
from service.api.shapes import Strict
from service.api.state import AnyDesk, LoadedAppState

router = APIRouter(prefix="/page", include_in_schema=False)


@dataclass(frozen=True, slots=True)
class Answer:
    diagnosis: Diagnosis
    reply: str


class Title(Strict):
    title: str = Field(max_length=LONGEST_TEXT)


@router.post("/answer")
async def answer_paste(request: Request, paste: GivenPaste, state: AnyDesk, counted: bool = True) -> Answer:
    """With the reply, since a browser copies only during the click. A refresh or the example is not `counted`."""
    if counted:
        diagnosis = await match(request, paste, state)
    else:
        diagnosis = await in_worker(request, paste.size, jobs.diagnose, paste)
    return Answer(diagnosis, answer.reply(diagnosis))


@router.post("/text")
async def file_as_text(paste: GivenPaste) -> str:
    """A dropped file may be gzipped, UTF-16 or cp1252."""
    return paste.text


@router.post("/new-id")
def free_id(body: Title, state: LoadedAppState) -> str:
    return new_id(body.title, set(state.layers.current().ids()))
