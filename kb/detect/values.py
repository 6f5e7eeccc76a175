"""The user's own job, file and host, put into a fix so that they stay text."""

import re
import shlex

from kb.detect.findings import Finding
from kb.detect.paste import Paste
from kb.model.message import job_id
from kb.privacy import ANSWERS

_STAND_INS = {
    "job": "<job id>",
    "path": "<path>",
    "file": "<file>",
    "dir": "<folder>",
    "url": "<url>",
    "host": "<host>",
    "slot": "<slot>",
    "ip": "<address>",
    "port": "<port>",
    "user": "<user>",
}
_NAME = re.compile(rf"(?<!\$)\{{({'|'.join(_STAND_INS)})\}}")
_INERT = re.compile(r"[\w@%+=:,./][\w@%+=:,./-]*", re.ASCII)
_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\w./\\ -]*", re.ASCII)
_REDACTED = re.compile(r"(?i)xxx|\*")
_JOB = re.compile(
    r"(?i)\b(?:job|proc)\s+(?:id\s+)?(?:is\s+)?\(?(\d{1,12})\.(\d{1,9})\b|^(\d{1,12})\.(\d{1,9}):?\s", re.MULTILINE
)
_ADDRESS = re.compile(r"<?(\[[\da-fA-F:]+\]|[\w.-]+)(?::(\d+))?")
_NAMED_USER = re.compile(r"(?:by user|for user|DENIED to)\s+(?!unauthenticated\s)([\w.@-]{1,100})")
_LONGEST_VALUE = 300


def values_of(findings: list[Finding], paste: Paste) -> dict[str, str]:
    """The values in the decisive message; the job may also come from the rest of the paste if it names only one."""
    index, positions = findings[0].spots[0]
    message, examined = paste.messages[index], paste.examined[index]
    line = examined.on_rows(positions)
    start, end = examined.tokens[positions[0]].start, examined.tokens[positions[-1]].end
    line_start = message.text.rfind("\n", 0, examined.tokens[line[0]].start) + 1
    after = examined.tokens[positions[-1] + 1].start if positions[-1] + 1 < len(examined.tokens) else len(message.text)

    # Within the matched words first, then the value that ends them, then the nearest before them.
    inside = [token for token in examined.values if start <= token.start < max(end, after)]
    before = [token for token in examined.values if line_start <= token.start < start][::-1]
    elsewhere = [token for token in examined.values if token.text == "<slot>" and message.form != "text"]
    found: dict[str, str] = {}
    for token in [*inside, *before, *elsewhere]:
        text = (
            _whole(message.text, token.start, token.end)
            if token.text == "<path>"
            else message.text[token.start : token.end]
        )
        if text and (token.text != "<slot>" or "@" in text):
            found.setdefault(token.text.strip("<>"), text)
    if message.host:
        found.setdefault("slot", message.host)
    if user := message.user or ((named := _NAMED_USER.search(message.text, line_start, after)) and named[1]):
        found["user"] = user
    found["job"] = _job(findings, paste) or ""
    derived = _derive(found)
    return {
        name: text for name, text in derived.items() if 0 < len(text) < _LONGEST_VALUE and not _REDACTED.search(text)
    }


def fill(text: str, values: dict[str, str]) -> str:
    """Between backticks a value is part of a command: one that a shell would interpret is quoted or left out."""

    def value(found: re.Match[str]) -> str:
        name, before = found[1], text[: found.start()]
        given = values.get(name)
        if given is None or not given.isprintable() or "`" in given:
            return _STAND_INS[name]
        if before.count("`") % 2 == 0 or _INERT.fullmatch(given):
            return given
        command = before.rpartition("`")[2]
        if command.count("'") % 2 or command.count('"') % 2 or given.startswith("-"):
            return _STAND_INS[name]
        return f'"{given}"' if _WINDOWS_PATH.fullmatch(given) and given[-1] != "\\" else shlex.quote(given)

    return _NAME.sub(value, text)


def _whole(text: str, start: int, end: int) -> str:
    """A path in quotes, or before its errno, may hold spaces, where masking stopped."""
    quote = text[start - 1 : start]
    close = text.find(quote if quote in ("'", '"') else ": (errno", end, end + _LONGEST_VALUE)
    is_longer = close > end and (quote in ("'", '"') or not re.search(r"[:\n]", text[end:close]))
    return text[start : close if is_longer else end].rstrip(".")


def _derive(found: dict[str, str]) -> dict[str, str]:
    if path := found.get("path"):
        cut = max(path.rstrip("/\\").rfind(separator) for separator in "/\\")
        found |= {"file": path[cut + 1 :], "dir": path[:cut] if cut > 0 else path[: cut + 1]}
    if url := found.get("url"):
        found["url"] = re.sub(r"//[^/]*@", "//", ANSWERS.clean(url).partition("?")[0]).rstrip(".:;")
    if address := _ADDRESS.match(found.get("ip", "")):
        found |= {"ip": address[1], "port": address[2] or ""}
    host, _, port = found.get("host", "").partition(":")
    found["host"] = found.get("slot", "").rpartition("@")[2] or host or found.get("ip", "")
    return found | {"port": found.get("port") or port}


def _job(findings: list[Finding], paste: Paste) -> str | None:
    for finding in findings[:20]:
        message = paste.messages[finding.spots[0].message]
        if job := message.job or next(iter(_jobs_named(message.text)), None):
            return job
    jobs: set[str] = set()
    for message in paste.messages:
        jobs.update([message.job] if message.job else _jobs_named(message.text))
        if len(jobs) > 1:
            return None
    return next(iter(jobs), None)


def _jobs_named(text: str) -> list[str]:
    return [job_id(*filter(None, found.groups())) for found in _JOB.finditer(text)]
