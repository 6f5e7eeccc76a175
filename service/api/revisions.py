"""A case's revision as an HTTP entity tag."""

import re
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Response

from kb import Case
from kb.errors import StaleRevision

IfMatch = Annotated[
    str | None, Header(alias="If-Match", description="The `ETag` of the case as you read it, or `*` for any.")
]
# A compressing proxy weakens the tag, and a shell eats its quotes.
_TAG = re.compile(r'(?:W/)?"?([0-9]{1,18})"?')


def tagged(case: Case, response: Response) -> Case:
    response.headers["ETag"] = f'"{case.revision}"'
    return case


async def _optional_revision(if_match: IfMatch = None) -> int | None:
    if if_match is None or if_match == "*":
        return None
    if tag := _TAG.fullmatch(if_match):
        return int(tag[1])
    raise StaleRevision("If-Match is not the ETag of this case; read it again")


async def _required_revision(if_match: IfMatch = None) -> int | None:
    if if_match is None:
        raise HTTPException(428, "this needs the header If-Match, with the ETag of the case as you read it")
    return await _optional_revision(if_match)


OptionalRevision = Annotated[int | None, Depends(_optional_revision)]
RequiredRevision = Annotated[int | None, Depends(_required_revision)]
