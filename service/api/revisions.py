"""A case's revision as an HTTP entity tag."""

import re
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Request, Response

from kb import Case
from kb.errors import StaleRevision
from kb.review.drafts import Drafts
from service.api.state import AppState, LoadedAppState

IfMatch = Annotated[
    str | None, Header(alias="If-Match", description="The `ETag` of the case as you read it, or `*` for any.")
]
# A compressing proxy weakens the tag, and a shell eats its quotes.
_TAG = re.compile(r'(?:W/)?"?([0-9]{1,18})"?')


def tagged(case: Case, response: Response) -> Case:
    response.headers["ETag"] = f'"{case.revision}"'
    return case


def _optional_revision(request: Request, state: LoadedAppState, if_match: IfMatch = None) -> int | None:
    if if_match is None or if_match == "*":
        return None
    listed = ",".join(request.headers.getlist("if-match")).split(",")
    revisions = [int(tag[1]) for text in listed if (tag := _TAG.fullmatch(text.strip()))]
    if not revisions:
        raise StaleRevision("If-Match is not the ETag of this case; read it again")
    # Of a list, the present revision is the one meant. The change itself still checks it, under the write lock.
    present = _present_revision(request, state) if len(revisions) > 1 else None
    return present if present in revisions else revisions[0]


def _required_revision(request: Request, state: LoadedAppState, if_match: IfMatch = None) -> int | None:
    if if_match is None:
        raise HTTPException(428, "this needs the header If-Match, with the ETag of the case as you read it")
    return _optional_revision(request, state, if_match)


def _present_revision(request: Request, state: AppState) -> int:
    item_id = request.path_params["id"]
    if "/v1/drafts/" in request.url.path:
        return Drafts(state.layers).get(item_id, decided=True).case.revision
    return state.layers.case(item_id).revision


OptionalRevision = Annotated[int | None, Depends(_optional_revision)]
RequiredRevision = Annotated[int | None, Depends(_required_revision)]
