"""Bodies and parameters that several routes share."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from fastapi import Body, Path, Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from kb import Case

T = TypeVar("T")

Id = Annotated[str, Path(alias="id", examples=["output-file-missing"])]
Limit = Annotated[int, Query(ge=0, le=10_000, description="How many to give at most.")]
Offset = Annotated[int, Query(ge=0, description="How many to skip.")]
PAGE_SIZE = 50
EXAMPLE_LOG = "03/02/26 09:15:32 solver wrapper: licence for feature mesh expired, refusing to start"
EXAMPLE_FIELDS = {"title": "The solver's licence expired", "cause": "The node's copy ran out.", "fix": ["Renew it."]}


class Strict(BaseModel):
    """A misspelt field is an error, not a silent loss."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Page(BaseModel, Generic[T]):
    items: list[T]
    total: int = Field(description="How many there are on all pages.")

    @classmethod
    def of(cls, items: Sequence[T], limit: int, offset: int) -> Self:
        return cls(items=list(items[offset : offset + limit]), total=len(items))


def shown_as(shape: Any) -> BeforeValidator:
    """For a body that kb validates, with the rules and messages of a case file. OpenAPI shows it as `shape`."""
    return BeforeValidator(lambda body: body, json_schema_input_type=shape)


_EXAMPLE_CASE = EXAMPLE_FIELDS | {"signatures": ["solver wrapper: licence for feature ... expired"]}
CaseFields = Annotated[dict[str, Any], shown_as(Case), Body(examples=[_EXAMPLE_CASE])]
