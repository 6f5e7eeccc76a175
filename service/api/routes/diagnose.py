"""Routes that take a paste. They need no token, and store nothing of it unless misses are kept."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from kb import Diagnosis
from service import answer
from service.api import jobs
from service.api.errors import problems
from service.api.pastes import PASTE_BODY, GivenPaste, in_worker
from service.api.state import AnyAppState

router = APIRouter(tags=["Diagnose"], responses=problems(413, 415, 422, 503))


@router.post("/v1/match", openapi_extra=PASTE_BODY)
async def match(request: Request, paste: GivenPaste, state: AnyAppState) -> Diagnosis:
    """Diagnose a log. The answer is that of `condor-kb match --json`."""
    diagnosis = await in_worker(request, paste.size, jobs.diagnose, paste)
    state.metrics.diagnoses.labels(diagnosis.verdict).inc()
    state.recorder.note(diagnosis, paste.logs)
    return diagnosis


@router.post("/v1/reply", openapi_extra=PASTE_BODY, response_class=PlainTextResponse)
async def reply(request: Request, paste: GivenPaste, state: AnyAppState) -> str:
    """Diagnose a log, and answer in plain text to paste into a ticket."""
    return answer.reply(await match(request, paste, state))


@router.post("/v1/redact", openapi_extra=PASTE_BODY, response_class=PlainTextResponse)
async def redact(request: Request, paste: GivenPaste) -> str:
    """The same text, safe to share: stand-ins for users, hosts and addresses, and no secrets."""
    return await in_worker(request, paste.size, jobs.redacted, paste.text)
