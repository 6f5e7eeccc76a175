"""Routes that take a paste. They need no token, and store nothing."""

from fastapi import APIRouter, Request

from kb import Diagnosis
from service.api import jobs
from service.api.desk import SoundDesk
from service.api.errors import problems
from service.api.pastes import PASTE_BODY, GivenPaste, while_wanted

router = APIRouter(tags=["Diagnose"], responses=problems(413, 415, 422, 503))


@router.post("/v1/match", openapi_extra=PASTE_BODY)
async def match(request: Request, paste: GivenPaste, desk: SoundDesk) -> Diagnosis:
    """Diagnose a log. The answer is that of `condor-kb match --json`."""
    work = desk.pool.lane(paste.size).run(jobs.diagnose, paste.logs, paste.top)
    diagnosis = await while_wanted(request, paste.size, work)
    desk.metrics.diagnoses.labels(diagnosis.verdict).inc()
    return diagnosis
