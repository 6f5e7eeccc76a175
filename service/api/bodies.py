"""Reading a body that may be a file as it is, or JSON."""

import json
from typing import TypeVar

from fastapi import HTTPException, Request
from pydantic import BaseModel, ValidationError

from kb.errors import BadInput
from service.api.errors import first_fault

Model = TypeVar("Model", bound=BaseModel)


def is_json(request: Request) -> bool:
    """By its content type, since the output of `condor_q -json` is a log."""
    return media_type(request) == "application/json"


async def read_body(request: Request) -> bytes:
    if media_type(request) == "multipart/form-data":
        raise HTTPException(415, "send the file itself as the body, as `curl --data-binary @FILE` does, not a form")
    return b"".join([chunk async for chunk in request.stream()])


def from_json(model: type[Model], body: bytes, raw_form: str) -> Model:
    hint = f"to send {raw_form} as it is, use a content type other than JSON's"
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"the body is not valid JSON: {error}; {hint}") from None
    if not isinstance(data, dict):
        raise BadInput(f"the body is not a JSON object; {hint}")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise BadInput(first_fault(error.errors())) from None


def media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()
