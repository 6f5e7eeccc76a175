"""Seeing what a case would match before saving it."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from kb.model.case import LONGEST_LIST, LONGEST_TEXT, Kind
from service.api.access import JsonRoute
from service.api.errors import problems
from service.api.pastes import in_worker
from service.api.shapes import EXAMPLE_LOG, Strict
from service.api.trial import Preview, try_out

router = APIRouter(tags=["Cases"], route_class=JsonRoute, responses=problems(400, 413, 422, 503))


class Proposal(Strict):
    """With neither `lines` nor `signatures`, the telling lines are picked as `add` picks them."""

    log: str = Field(examples=[EXAMPLE_LOG])
    lines: list[int] | None = Field(None, max_length=LONGEST_LIST, description="Lines to make signatures from.")
    signatures: list[Annotated[str, Field(max_length=LONGEST_TEXT)]] | None = Field(
        None, max_length=LONGEST_LIST, description="Signatures in your own wording."
    )
    kind: Kind = "cause"


@router.post("/v1/preview")
async def preview(proposal: Proposal, request: Request) -> Preview:
    """The signatures that a log would give, and its diagnosis with a case of them added. Nothing is stored."""
    size = len(proposal.log) + sum(map(len, proposal.signatures or ()))
    return await in_worker(request, size, try_out, proposal.log, proposal.lines, proposal.signatures, proposal.kind)
