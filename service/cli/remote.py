"""The client behind `match --server`."""

import json
import re
import ssl
from collections.abc import Mapping
from dataclasses import is_dataclass
from http.client import HTTPException
from typing import Any, Literal, get_args, get_origin, get_type_hints
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from kb import Diagnosis
from kb.errors import BadInput, InputTooLarge, KbError
from kb.parsing.decode import MAX_EXCERPT_BYTES

_PATIENCE_SECONDS = 300  # a large paste may wait its turn
_LOCALLY = "`--server ''` matches without it"


class ServerError(KbError):
    """The server cannot be reached, refuses, or is not condor-kb."""


class _NoRedirects(HTTPRedirectHandler):
    """A log goes only where its owner sent it."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Server:
    def __init__(self, url: str) -> None:
        self._url = url.strip().rstrip("/")
        if "@" in url:
            raise BadInput("the server's address must not hold a name or password; matching needs none")
        try:
            parts = urlsplit(self._url)
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or re.search(r"[^!-~]|[?#]", self._url):
            raise BadInput(f"the server's address must look like http://kb.example.org:8000, not {url[:200]!r}")
        is_own_machine = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if is_own_machine else None))

    def diagnose(self, logs: Mapping[str, str], top: int) -> Diagnosis:
        body = json.dumps({"files": logs, "top": top}, ensure_ascii=False).encode(errors="replace")
        if len(body) > MAX_EXCERPT_BYTES:
            raise InputTooLarge(
                "the logs come to over 32 MB, which no server takes; use `condor-kb scan` for whole logs"
            )
        answer = self._post(body)
        try:
            diagnosis: Diagnosis = _rebuilt(Diagnosis, json.loads(answer))
        except (ValueError, TypeError, KeyError, RecursionError):
            raise ServerError(f"the answer of {self._url} is not a diagnosis; is that condor-kb's address?") from None
        return diagnosis

    def _post(self, body: bytes) -> bytes:
        request = Request(f"{self._url}/v1/match", body, {"Content-Type": "application/json"})
        try:
            try:
                with self._opener.open(request, timeout=_PATIENCE_SECONDS) as response:
                    return bytes(response.read())
            except HTTPError as refusal:
                with refusal:
                    raise ServerError(f"the server {self._url} answered {refusal.code}: {_reason(refusal)}") from None
        except (OSError, HTTPException, UnicodeError) as error:
            raise ServerError(f"no answer from the server {self._url}: {_cause(error)}; {_LOCALLY}") from None


def _reason(refusal: HTTPError) -> str:
    if moved := refusal.headers.get("Location"):
        return f"it redirects to {moved[:200]}; give the address that it has moved to"
    if refusal.code in (404, 405):
        return "it has no /v1/match; check the address and its path"
    try:
        return str(json.loads(refusal.read(10_000))["detail"])[:500]
    except (ValueError, TypeError, KeyError, RecursionError):
        return refusal.reason


def _cause(error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({cause.verify_message}); SSL_CERT_FILE can name your site's authority"
    if isinstance(cause, OSError):
        return cause.strerror or str(cause)
    return "what came is not whole HTTP" if isinstance(cause, HTTPException) else str(cause)


def _rebuilt(kind: Any, data: Any) -> Any:
    """JSON data as this type. Fields that a later server adds are left out."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**{name: _rebuilt(hint, data[name]) for name, hint in get_type_hints(kind).items()})
    if origin is list:
        return [_rebuilt(arguments[0], item) for item in data]
    if kind is float:
        return float(data)
    if not (data in arguments if origin is Literal else isinstance(data, kind)):
        raise TypeError(f"expected {kind}")
    return data
