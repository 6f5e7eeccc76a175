"""The whole of a path in a message."""

import re

from kb.detect.examination import Examination
from kb.detect.finding import TokenSpan
from kb.parsing.tokens import Token
from kb.patterns import regex

_QUOTES = "'\"`"
_BEFORE_ERRNO = regex(r"(?::|,)? \(?errno\b|: (?=[A-Z][a-z]+ [a-z]+)")
_CLOSED = regex(r"""[.:;,)\]>|]*(?:\s*$|(?<=[.:;,)\]>|])\s(?![^\s/\\]*[/\\])|\s+\(?(?:errno|error)\b)""")
_FILLER_WORDS = regex(r"(?:\s+(?:a|an|the|is|are|was|were|be|been|has|have|do|does|did)\b)+")


def whole_path(path: Token, span: TokenSpan, examination: Examination) -> str | None:
    """Masking ends a path at a space, bracket or comma. None where the message does not show where it really ends."""
    text, tokens = examination.messages[span.message].text, examination.examined[span.message].tokens
    matched = [tokens[at] for at in span.positions]
    line_end = (text + "\n").find("\n", path.end)
    start = max([text.rfind("\n", 0, path.start) + 1, *(token.end for token in matched if token.end <= path.start)])
    end = min([line_end, *(token.start for token in matched if token.start >= path.end)])
    before, own, after = text[start : path.start], text[path.start : path.end], text[path.end : line_end]

    is_absolute = bool(re.match(r"[A-Za-z]:[\\/]|[\\/~]", own))
    if quote := re.search(rf"(?<!\w)([{_QUOTES}])([^{_QUOTES}]*)$", before):
        close = re.search(rf"[{quote[1].replace('`', _QUOTES)}](?![\w/])", after)
        if close and not (quote[2] and is_absolute):
            return quote[2] + own + after[: close.start()]
    lead = re.split(r"[\s=:(<\[|]", before)[-1].lstrip(_QUOTES)  # such as the dash of -rf.sh
    stray = "" if is_absolute else _FILLER_WORDS.sub("", before.removesuffix(lead)).rpartition(":")[2].strip(" \t=(")
    is_after_a_word = start > 0 and text[start - 1] != "\n"
    errno = _BEFORE_ERRNO.search(after)
    if errno and path.end + errno.start() <= end and (is_after_a_word or not stray):
        return (before.lstrip(" :") if stray else lead) + own + after[: errno.start()]
    rest = _FILLER_WORDS.sub("", text[path.end : end])
    is_whole = _CLOSED.match(after) or (end < line_end and not rest.strip(" \t.:;,()[]<>|=" + _QUOTES))
    return (lead + own).rstrip(".") if is_whole and not stray else None
