"""The HTTP client behind `--server`."""

import json
import os
import re
import ssl
from collections.abc import Container, Mapping
from email.message import Message
from http.client import HTTPException
from typing import Any, NamedTuple, TypeVar, get_args
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from pydantic import TypeAdapter

from kb import Case, Diagnosis
from kb.errors import BadInput, CaseExists, CaseNotFound, InputTooLarge, InvalidCase, KbError, StaleRevision
from kb.index.catalog import Catalog
from kb.model.case import Entry, Layer
from kb.parsing.decode import MAX_EXCERPT_BYTES

T = TypeVar("T")

_PATIENCE_SECONDS = 300  # a large paste may wait its turn
_PAGE_SIZE = 10_000
# A command treats these as it does a local failure: an editor opens again, or a conflict is explained.
_ERRORS = {404: CaseNotFound, 409: CaseExists, 412: StaleRevision, 422: InvalidCase}


class ServerError(KbError):
    """The server cannot be reached, refuses, or is not condor-kb."""


class _NoRedirects(HTTPRedirectHandler):
    """A log or a token goes only where its owner sent it."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Answer(NamedTuple):
    server: str
    body: bytes
    headers: Message

    def parsed(self, kind: type[T], *keys: str) -> T:
        """The JSON body, or its part under `keys`, as this type. Fields that a later server adds are left out."""
        try:
            data = json.loads(self.body)
            for key in keys:
                data = data[key]
            return TypeAdapter(kind).validate_python(data)
        except (ValueError, TypeError, KeyError, RecursionError):
            expected = "a diagnosis" if kind is Diagnosis else "what was asked for"
            raise ServerError(f"the answer of {self.server} is not {expected}; is that condor-kb's address?") from None


class Server:
    def __init__(self, url: str, *, patience: float | None = None) -> None:
        self.url = url.strip().rstrip("/")
        self._patience = patience or _PATIENCE_SECONDS
        if "@" in url:
            raise BadInput("the server's address must not hold a name or password; a token goes in CONDOR_KB_TOKEN")
        try:
            parts = urlsplit(self.url)
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or re.search(r"[^!-~]|[?#]", self.url):
            raise BadInput(f"the server's address must look like http://kb.example.org:8000, not {url[:200]!r}")
        is_own_machine = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if is_own_machine else None))

    def diagnose(self, logs: Mapping[str, str], top: int) -> Diagnosis:
        return self.send("POST", "/v1/match", {"files": logs, "top": top}, staff=False).parsed(Diagnosis)

    def cases_over(self, catalog: Catalog, but: Container[str] = ()) -> Catalog:
        """The catalog with the server's cases in it. Only those that differ from its own are indexed."""
        cases = [
            case for retired in (False, True) for case in self.listing(Case, "/v1/cases", staff=False, retired=retired)
        ]
        differing = [case for case in cases if case.id not in but and case != catalog.case(case.id)]
        for layer in get_args(Layer):
            if entries := [_as_entry(case) for case in differing if case.layer == layer]:
                catalog = catalog.with_entries(entries, layer)
        return catalog

    def listing(self, kind: type[T], path: str, *, staff: bool = True, **query: object) -> list[T]:
        """The items of all pages."""
        items: list[T] = []
        while True:
            answer = self.send("GET", path, staff=staff, query=query | {"limit": _PAGE_SIZE, "offset": len(items)})
            items += (page := answer.parsed(list[kind], "items"))  # type: ignore[valid-type]
            if not page or len(items) >= answer.parsed(int, "total"):
                return items

    def send(
        self,
        method: str,
        path: str,
        body: Mapping[str, object] | bytes | None = None,
        *,
        query: Mapping[str, object] | None = None,
        revision: int | str | None = None,
        staff: bool = True,
    ) -> Answer:
        """One request, with the token if it is for `staff`. A body is JSON data or a zip file."""
        given = {name: value for name, value in (query or {}).items() if value is not None}
        request = Request(f"{self.url}{path}{'?' if given else ''}{urlencode(given, errors='replace')}", method=method)
        if body is not None:
            request.add_header("Content-Type", "application/zip" if isinstance(body, bytes) else "application/json")
            request.data = _within_limit(body)
        if revision is not None:
            request.add_header("If-Match", str(revision) if revision == "*" else f'"{revision}"')
        if staff:
            request.add_header("Authorization", f"Bearer {self._token()}")
        try:
            try:
                with self._opener.open(request, timeout=self._patience) as response:
                    return Answer(self.url, response.read(), response.headers)
            except HTTPError as refusal:
                with refusal:
                    raise self._error_of(refusal, path) from None
        except (OSError, HTTPException, UnicodeError) as error:
            cause = _cause(error)
            raise ServerError(
                f"no answer from the server {self.url}: {cause}; `--server ''` works without it"
            ) from None

    def _token(self) -> str:
        token = os.environ.get("CONDOR_KB_TOKEN", "").strip()
        if not token or not token.isprintable():
            raise BadInput(f"{self.url} needs a token for this: set CONDOR_KB_TOKEN to one from `condor-kb token add`")
        return os.fsencode(token).decode("latin-1")

    def _error_of(self, refusal: HTTPError, path: str) -> KbError:
        try:
            detail = str(json.loads(refusal.read(10_000))["detail"])[:2000]
        except (ValueError, TypeError, KeyError, RecursionError):
            detail = ""
        if moved := refusal.headers.get("Location"):
            detail = f"it redirects to {moved[:200]}; give the address that it has moved to"
        elif refusal.code == 405 or (refusal.code == 404 and detail in ("", "Not Found")):
            detail = f"it has no {path}; check the address and its path, and that the server is as new as this command"
        elif refusal.code == 401:
            detail = f"{detail or refusal.reason}; check CONDOR_KB_TOKEN"
        elif detail and refusal.code in _ERRORS:
            return _ERRORS[refusal.code](detail)
        return ServerError(f"the server {self.url} answered {refusal.code}: {detail or refusal.reason}")


def address(collection: str, item_id: str, action: str = "") -> str:
    """The path of a case, draft or gap. An id stays one part of it, whatever it holds."""
    if not item_id.strip(".") or "/" in item_id:
        raise CaseNotFound(f"nothing has the id {item_id[:100]!r}")
    return f"/v1/{collection}/{quote(item_id, errors='replace')}/{action}".removesuffix("/")


def _as_entry(case: Case) -> Entry:
    return Entry(case.id, case.content(), case.advice, case.retired, case.revision)


def _within_limit(body: Mapping[str, object] | bytes) -> bytes:
    data = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode(errors="replace")
    if len(data) > MAX_EXCERPT_BYTES:
        raise InputTooLarge(
            "this comes to over 32 MB, which no server takes; send less, or use `condor-kb scan` for whole logs"
        )
    return data


def _cause(error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({cause.verify_message}); SSL_CERT_FILE can name your site's authority"
    if isinstance(cause, OSError):
        return cause.strerror or str(cause)
    return "what came is not whole HTTP" if isinstance(cause, HTTPException) else str(cause)
