"""ClassAds in bulk: `-long`, `-json` and `-xml` listings, and JSON and XML event logs.

An ad has some 150 attributes, of which a dozen matter. Only those go to the reader that `match` uses.
"""

import html
import json
import re
from collections.abc import Iterator
from functools import lru_cache

from kb.model.message import Event
from kb.parsing.split import read_messages
from kb.scan.chunks import Chunk
from kb.scan.judge import Judge
from kb.scan.listings import sighting_of
from kb.scan.sightings import MOVES, NO_FAULT, Role, Sighting, abridged, as_text, omission, role_of

_TELLING = r"\w++(?:(?<=Reason)|(?<=Message)|(?<=Error)|(?<=ErrorMsg)|(?<=ErrorString))|ReturnValue|TerminatedBySignal"
_WANTED = (
    rf"{_TELLING}|(?:Hold)?Reason(?:Sub)?Code|Cluster(?:Id)?|Proc(?:Id)?|JobStatus|EventTypeNumber|EventTime"
    r"|EnteredCurrentStatus|Owner|(?:Last)?RemoteHost|SlotName"
)
_LONG = re.compile(rf"\n(?:(?=[A-Z])({_WANTED}) = (.*)|(?=[ \t]*\n|\*\*\*))")
_XML = re.compile(rf'<(?:a n="({_WANTED})">\s*<[sie]>([^<]*)|/c>(?!\s*</[al]>))')
_HELD_STATUS = "5"

_Ad = dict[str, tuple[str, int]]  # each value with its place in the text


def read_ads(chunk: Chunk, judge: Judge) -> Iterator[Sighting]:
    text = "\n" + as_text(chunk.own)
    line, counted = chunk.line - 1, 0
    for ad in _json_ads(text) if chunk.layout.format == "json" else _marked_ads(text, chunk.layout.format):
        if isinstance(ad, int):
            yield omission(line + text.count("\n", counted, ad), "starts a damaged ad, which was not read")
            continue
        name = "HoldReason" if "HoldReason" in ad else next(filter(_is_telling, ad), next(iter(ad)))
        place = ad[name][1]
        line, counted = line + text.count("\n", counted, place), place
        yield from _sightings(ad, judge, line, _attribute(name, ad))


def _sightings(ad: _Ad, judge: Judge, line: int, quoted: bytes) -> Iterator[Sighting]:
    is_event = "EventTypeNumber" in ad
    move: Role | None = None
    if is_event:
        number = ad["EventTypeNumber"][0]
        if not (any(map(_is_telling, ad)) or number in map(str, [*MOVES, int(Event.HELD)])):
            return
    elif "JobStatus" in ad and ad["JobStatus"][0] != _HELD_STATUS:
        if "LastHoldReason" not in ad and "HoldReason" not in ad:
            return
        move = "released"
    attributes = as_text(b"\n".join(_attribute(name, ad) for name in ad))
    for message in read_messages(f'MyType = "Job"\n{attributes}')[:1]:
        if not move:
            role = "listed" if message.event == Event.HELD and not is_event else role_of(message)
            if fault := judge.fault_of(message):
                yield sighting_of(message, fault, role, line, quoted)
        if move := move or MOVES.get(message.event):
            yield sighting_of(message, NO_FAULT, move, line, b"")


def _attribute(name: str, ad: _Ad) -> bytes:
    return abridged(f"{name} = {ad[name][0]}".encode(errors="replace"))


def _marked_ads(text: str, form: str) -> Iterator[_Ad]:
    ad: _Ad = {}
    for found in (_XML if form == "xml" else _LONG).finditer(text):
        name, value = found.groups()
        if ad and (name is None or (name in ad and form != "xml")):
            yield ad
            ad = {}
        if name:
            ad.setdefault(name, (_literal(html.unescape(value)) if form == "xml" else value.strip(), found.start(1)))
    if ad:
        yield ad


def _json_ads(text: str) -> Iterator[_Ad | int]:
    """Each object at the top, in an array or not, or the place where one is damaged."""
    decoder, end = json.JSONDecoder(strict=False), 0
    while (start := text.find("{", end)) >= 0:
        try:
            given, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            yield start
            following = re.compile(r"\n {0,4}\{").search(text, start)
            end = following.start() if following else len(text)
            continue
        ad = {
            name: (_literal(str(value)), max(text.find(f'"{name}"', start, end), start))
            for name, value in given.items()
            if _is_wanted(name) and isinstance(value, str | int)
        }
        if ad:
            yield ad


def _literal(value: str) -> str:
    """As `-long` prints it."""
    return value if value.lstrip("-").isdecimal() else '"{}"'.format(" ".join(value.split()))


@lru_cache(maxsize=4096)
def _is_wanted(name: str) -> bool:
    return bool(re.fullmatch(_WANTED, name))


@lru_cache(maxsize=4096)
def _is_telling(name: str) -> bool:
    return bool(re.fullmatch(_TELLING, name))
