"""ClassAds in any output format (long, new, JSON, XML), also when wrapped, flattened or cut.

HTCondor's own parser would drop a wrapped attribute and all after it.
"""

import re
from collections.abc import Iterable, Iterator

from kb.model.classad import Attribute, ClassAd, quoted
from kb.parsing.repair import Line
from kb.patterns import regex

# Other settings are written `name = value` too, so an ad must have one of these.
_MARKERS = ("MyType", "EventTypeNumber", "ClusterId", "ProcId", "GlobalJobId", "JobStatus", "HoldReason", "SlotID")
_MARKER = regex(rf"""(?:{"|".join(_MARKERS)}|HoldReasonCode)(?:['"] ?[:>]| = )""")
_LABELLED_ROW = regex(r"ID = \d+\.\d+ [A-Z]\w+ = ")
_ATTRIBUTE = regex(
    r"""\s*(?:<c>\s*)?<a\s+n="(?P<xml>\w+)">|[\s\[{]*['"](?P<json>[A-Z]\w*)['"] ?:|\s*(?P<long>[A-Za-z_]\w*) =(?: |$)"""
)
_PACKED = regex(r"""(?=<a\s+n=")|(?<=[,{])(?=\s?['"][A-Z]\w{0,80}['"] ?:)|(?<=\})(?=[,\]])|(?=</c>)""")
_FLATTENED = regex(r"(?<= )(?=[A-Z]\w{2,80} = )")
_LABELLED_ID = regex(r"^ID = (\d+)\.(\d+)")
_NEW_FORMAT = regex(r"\s*\[ \w+ = .*\],?\s*$")
_NEW_FORMAT_PIECE = regex(r'"(?:[^"]|"(?![;,)]| [\]}&|?:=!]))*+"|[\[\];]')
_BRACKETS = regex(r"\s*(?:(?:[\[\]{},]|</?c>|</?classads>|</a>)\s*)+$")
_NESTING = regex(r'"[^"]*"|([{}]|</?c>)')
_XML_VALUE = regex(r'<(?:b v="(?P<flag>[tf])|(?P<tag>[sire])>(?P<value>.*?)(?:</[sire]>|$))', re.DOTALL)
_JSON_EXPRESSION = regex(r"/Expr\((.*)\)/", re.DOTALL)
_OTHER_LINE = regex(r"^(?![A-Za-z_]\w* = |\s*$|\*\*\* |-- )", re.MULTILINE)
_LONGEST_WRAP = 40  # lines of one value


def is_verbatim_listing(text: str) -> bool:
    """Whether this is `-long` output as it was printed. Repairing that would spoil the escapes in its expressions."""
    return not _OTHER_LINE.search(text) and _has_ads(text) and text.count("\n") > _LONGEST_WRAP


def _has_ads(text: str) -> bool:
    first = min((at for at in map(text.find, _MARKERS) if at >= 0), default=len(text))  # far quicker than the pattern
    return bool(_MARKER.search(text, first) or _LABELLED_ROW.search(text))


def read_verbatim(text: str, file: str) -> Iterator[ClassAd]:
    ad = ClassAd()
    for number, line in enumerate(re.finditer(r"(?:(\w+) = ([^\r\n]*))?.*\n?", text), 1):
        name = line[1]
        if ad and (not name or name in ad):
            yield ad
            ad = ClassAd()
        if name:
            ad.set(Attribute(name, line[2].rstrip(), file, number))


def take_ads(lines: list[Line], file: str) -> Iterator[ClassAd | Line]:
    """The lines in order, with each ad among them in place of its lines."""
    if not _has_ads("\n".join([line.text for line in lines])):
        yield from lines
        return
    ad = _PartialAd(file)
    for line in _one_attribute_a_line(lines):
        found = _ATTRIBUTE.match(line.text)
        if ad.is_value_open() and not _is_surely_attribute(found):
            ad.continue_value(line)
            continue
        name = found[found.lastgroup or 0] if found else None
        if ad.depth:
            ad.pass_nested(name, found, line)
            continue
        if name is None and line.text.strip() == ",":
            continue
        if name is None or ad.ends_before(name, line):
            yield from ad.finish()
            ad = _PartialAd(file)
        if found and name:
            ad.start_value(name, found, line)
        elif not _BRACKETS.match(line.text):
            yield line
    yield from ad.finish()


class _PartialAd:
    def __init__(self, file: str) -> None:
        self.lines: list[Line] = []
        self.depth = 0  # of nested ads that are open
        self._file = file
        self._values: dict[str, tuple[str, int, list[str]]] = {}  # by name: its format, its line and its pieces
        self._pieces: list[str] = []

    def start_value(self, name: str, found: re.Match[str], line: Line) -> None:
        self._pieces = [line.text[found.end() :]]
        self._values[name] = found.lastgroup or "", line.number, self._pieces
        self.lines.append(line)
        if not found["long"] and self._pieces[0].strip() in ("<c>", "{"):
            self.depth += 1
            self._pieces[0] = "undefined"

    def pass_nested(self, name: str | None, found: re.Match[str] | None, line: Line) -> None:
        """A line of a nested ad. Only a submit event's notes matter, for the name of its DAG node."""
        if found and name == "DAGNodeName":
            self.start_value(name, found, line)
        else:
            self.lines.append(line)
        marks = _NESTING.findall(line.text)
        is_cut_short = not (found or marks or _BRACKETS.match(line.text) or line.text.startswith((" ", "\t")))
        change = sum(1 if mark in ("{", "<c>") else -1 for mark in marks if mark)
        self.depth = 0 if is_cut_short else max(self.depth + change, 0)

    def continue_value(self, line: Line) -> None:
        self._pieces.append(line.text)
        self.lines.append(line)

    def is_value_open(self) -> bool:
        """Whether the last value was wrapped and goes on in the next line."""
        if not 0 < len(self._pieces) < _LONGEST_WRAP:
            return False
        first, last = self._pieces[0].strip(), self._pieces[-1].rstrip(", \t")
        if first.startswith("<"):
            return "</a>" not in last
        if first == "[":
            return not last.endswith("]")
        return not first or (first.startswith('"') and not last.rstrip("}] ").endswith('"'))

    def ends_before(self, name: str, line: Line) -> bool:
        """No name comes twice; and `-long` sorts its attributes and leaves a blank line between jobs."""
        if name in self._values:
            return True
        is_after_blank = "ProcId" in self._values and line.number > self.lines[-1].number + 1
        return is_after_blank and name.lower() < next(reversed(self._values)).lower()

    def finish(self) -> Iterator[ClassAd | Line]:
        if self._values.keys().isdisjoint((*_MARKERS, "HoldReasonCode")):
            yield from self.lines
            return
        yield ClassAd(
            Attribute(name, _expression(form, "\n".join(pieces).strip()), self._file, line)
            for name, (form, line, pieces) in self._values.items()
        )


def _expression(form: str, value: str) -> str:
    """A value as `-long` prints it."""
    if form == "xml":
        found = _XML_VALUE.match(value)
        if not found:
            return "undefined"
        if found["flag"]:
            return "true" if found["flag"] == "t" else "false"
        return quoted(found["value"]) if found["tag"] == "s" else found["value"]
    if form == "long":
        return value
    if value.startswith("["):
        return "{" + value.rstrip(",} ")[1:].removesuffix("]") + "}"
    value = value.rstrip(",}] ")
    if not value.startswith(("'", '"')):
        return "undefined" if value == "null" else value
    text = value[1:].removesuffix(value[0])
    expression = _JSON_EXPRESSION.fullmatch(text)
    return expression[1] if expression else quoted(text)


def _is_surely_attribute(found: re.Match[str] | None) -> bool:
    """The rest of a wrapped value may start with `errno = 2`."""
    return found is not None and (not found["long"] or found["long"][0].isupper())


def _one_attribute_a_line(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if line.text.startswith("ID = "):  # `-af:jl` gives the job's id in one piece
            line = Line(line.number, _LABELLED_ID.sub(r"ClusterId = \1 ProcId = \2", line.text))
        is_packed = line.text.count(" = ") > 1 and _has_ads(line.text[1:])
        if is_packed and _NEW_FORMAT.match(line.text):
            pieces = [*_split_new_format(line.text.strip(", \t")[1:-1]), "]"]
        elif len(pieces := _PACKED.split(line.text)) == 1 and is_packed:
            pieces = _FLATTENED.split(line.text)
        yield from (Line(line.number, piece) for piece in pieces if piece.strip())


def _split_new_format(text: str) -> Iterator[str]:
    start = depth = 0
    for found in _NEW_FORMAT_PIECE.finditer(text):
        depth += (found[0] == "[") - (found[0] == "]")
        if found[0] == ";" and not depth:
            yield text[start : found.start()]
            start = found.end()
    yield text[start:]
