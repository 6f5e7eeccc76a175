"""The user's own job, file, host and figures, for a case's cause and fix."""

import re
from collections.abc import Callable

from kb.answer.figures import figures_of
from kb.answer.filling import names_used
from kb.answer.paths import whole_path
from kb.detect.captures import captures_of
from kb.detect.examination import Examination
from kb.detect.finding import Finding
from kb.parsing.jobs import jobs_named
from kb.patterns import regex

_REDACTED = regex(r"(?i)xxx|\*\*|\[removed\]")
_ADDRESS = regex(r"<?(\[[\da-fA-F:]+\]|[\w.-]+)(?::(\d+))?")
_NAMED_USER = regex(r"(?:by user|for user|DENIED to)\s+(?!unauthenticated\s)([\w.@-]{1,100})")
_LONGEST_VALUE = 300
_LONGEST_READ = 2000  # characters of a message, for its figures
_MOST_READ = 5  # findings


def values_of(
    findings: list[Finding], job_id: str | None, examination: Examination, clean: Callable[[str], str]
) -> dict[str, str]:
    """The strongest finding that has a value gives it. `clean` removes the secrets of a text."""
    found: dict[str, str] = {}
    for finding in reversed(findings[:_MOST_READ]):
        if finding.spans:
            # A program's error names its own script too, so a stock case's signature must say which path is meant.
            has_captures = finding.signature is not None and "{path}" in finding.signature.text
            own = _in_message(finding, examination) | ({"path": ""} if has_captures and finding.is_job_output else {})
            own = _derived(own | captures_of(finding, examination))
            # A part of a secret does not look like one, so each value is looked for in its cleaned message.
            cleaned = " ".join(
                " ".join(clean(examination.messages[span.message].text).split()) for span in finding.spans
            )
            found |= {
                name: text
                for name, text in own.items()
                if text and (name in ("slot", "host", "user", "url") or " ".join(text.split()) in cleaned)
            }
    job_id = job_id or _only_job(examination)
    job = examination.incident.jobs.get(job_id or "")
    if job and (slot := job.ad.text("RemoteHost", "LastRemoteHost")):
        found = {"host": slot.rpartition("@")[2]} | ({"slot": slot} if "@" in slot else {}) | found
    found = {name: text for name, text in found.items() if len(text) < _LONGEST_VALUE and not _REDACTED.search(text)}
    deciding = "".join(examination.messages[span.message].text[:_LONGEST_READ] for span in findings[0].spans)
    found |= figures_of(job, found, deciding) | ({"job": job_id} if job_id else {})
    case = findings[0].case
    for name in names_used(case) if case else ():
        if job and (attribute := job.ad.get(name.removeprefix("job."))) and name.startswith("job."):
            text = job.ad.text(attribute.name) or ""
            found[name] = (
                _shortened(clean(text)) if clean(str(attribute)) == str(attribute) or clean(text) != text else ""
            )
    for finding in reversed(findings):
        if finding.observation:
            found |= _derived({name: _shortened(clean(text)) for name, text in finding.observation.values.items()})
    return {name: text for name, text in found.items() if text}


def _shortened(text: str) -> str:
    text = " ".join(text.replace("`", "'").split("\n"))
    return text if len(text) < 2 * _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]} [...]"


def _in_message(finding: Finding, examination: Examination) -> dict[str, str]:
    span = finding.spans[0]
    message, examined = examination.messages[span.message], examination.examined[span.message]
    tokens, values = examined.tokens, list(examined.values)
    first, last = span.positions[0], span.positions[-1]
    start, end = tokens[first].start, tokens[last].end
    line_start = message.text.rfind("\n", 0, start) + 1
    after = tokens[last + 1].start if last + 1 < len(tokens) else len(message.text)

    # Within the matched words first, then the value that ends them, then the nearest before them; then the rest.
    inside = [token for token in values if start <= token.start < max(end, after)]
    before = [token for token in values if line_start <= token.start < start][::-1]
    rest = [token for token in values if message.form != "text" and token.text in ("<slot>", "<url>")]
    paths = [token for token in values if token.text == "<path>"]
    found: dict[str, str] = {}
    for token in [*inside, *before, *rest, *(paths if len(paths) == 1 and message.event is not None else [])]:
        name, text = token.text.strip("<>"), message.text[token.start : token.end]
        if name not in found and (name != "slot" or "@" in text):
            found[name] = whole_path(token, span, examination) or "" if name == "path" else text
    if message.host:
        found.setdefault("slot", message.host)
    if user := message.user or ((named := _NAMED_USER.search(message.text, line_start, after)) and named[1]):
        found["user"] = user
    return {name: found[name] for name in ("path", "url", "host", "slot", "ip", "user") if name in found}


def _derived(found: dict[str, str]) -> dict[str, str]:
    more: dict[str, str] = {}
    if path := found.get("path"):
        cut = max(path.rstrip("/\\").rfind(separator) for separator in "/\\")
        more |= {"file": _in_scratch(path) or path[cut + 1 :], "dir": path[:cut] if cut > 0 else path[: cut + 1]}
    if url := found.get("url"):
        found = found | {"url": re.sub(r"//\S*@", "//", url).partition("?")[0].rstrip(".:;")}
    if address := _ADDRESS.match(found.get("ip", "")):
        found, more["port"] = found | {"ip": address[1]}, address[2] or ""
    host, _, port = found.get("host", "").partition(":")
    if host := found.get("slot", "").rpartition("@")[2] or host or found.get("ip", ""):
        found = found | {"host": host}
    return {name: text for name, text in (more | {"port": more.get("port") or port}).items() if text} | found


def _in_scratch(path: str) -> str | None:
    if "/dir_" not in path:  # /srv is the job's folder only in a container
        return None
    from kb.parsing.file_names import within_scratch  # slow to import

    return within_scratch(path)


def _only_job(examination: Examination) -> str | None:
    jobs: set[str] = set()
    for message in examination.messages:
        jobs.update([message.job] if message.job else jobs_named(message.text))
        if len(jobs) > 1:
            return None
    return next(iter(jobs), None)
