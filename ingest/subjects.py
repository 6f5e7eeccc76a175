"""What a subject says once reply marks and list tags are gone."""

import re
from typing import NamedTuple

_REPLY = r"re|aw|sv|vs|antw|odp|res|rif|r|ynt|回复|答复"
_FORWARD = r"fwd?|wg|tr|rv|enc"
_PREFIX = re.compile(
    rf"\s*(?:(?:(?P<reply>{_REPLY})|{_FORWARD}|ext(?:ernal)?)\s?(?:\[\d+\]|\^\d+)?\s?[:：]|\[(?P<tag>[^\[\]]{{1,60}})\])",
    re.IGNORECASE,
)
_SOLVED = re.compile(r"[\[(]\s?(?:re)?solved\s?[\])]|^\s*(?:re)?solved\s?:|- (?:re)?solved\s*$", re.IGNORECASE)
_LONGEST = 200


class Subject(NamedTuple):
    title: str
    is_reply: bool
    list_tag: str

    @property
    def topic(self) -> str:
        """Equal for the subjects of one thread, however they were folded."""
        return "" if self.title.lower() == "(no subject)" else "".join(self.title.casefold().split())


def read_subject(header: str) -> Subject:
    header, marks = _SOLVED.subn("", header)
    position, is_reply, tags = 0, bool(marks), []
    while found := _PREFIX.match(header, position):
        position, is_reply = found.end(), is_reply or bool(found["reply"])
        tags += [found["tag"]] if found["tag"] and not found["tag"].lower().startswith("ext") else []
    return Subject(" ".join(header[position:].split())[:_LONGEST], is_reply, tags[0] if tags else "")
