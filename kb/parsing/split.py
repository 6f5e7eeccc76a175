"""Text to messages. A message runs from one header to the next, so wraps, glue and flattening do not matter."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import cast

from kb.model.classad import ClassAd
from kb.model.message import Form, Message, job_id
from kb.parsing.classads import is_verbatim_listing, read_verbatim, take_ads
from kb.parsing.events import messages_of
from kb.parsing.listings import HOLD_ROW, Columns, held_row, take_rows
from kb.parsing.repair import Line, repair
from kb.patterns import regex

_DAY = r"(?:1[0-2]|0?[1-9])/\d\d?(?:/\d\d(?:\d\d)?)?"
_ISO_DAY = r"\d{4}-\d\d-\d\d"
_OTHER_DAY = r"\d{4}/\d\d/\d\d|[1-3]\d/\d\d/\d\d(?:\d\d)?"  # as sites set DEBUG_TIME_FORMAT
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
_SPACE = r"\s{1,40}"
# A time that belongs to the sentence around it.
_NOT_QUOTED = r"(?<![\d/{])(?<!@\s)(?<!touched\s)(?<!\sat\s)(?<!since\s)(?<!Created\s)"

_HEADER = regex(
    rf"""
    (?=[0-9.\[A-Z])(?<!\d)  # two quick tests of what any header starts with
    (?=\d++(?:[/-]\d|\s+\(\d|\.\d++\s)|\d{{10}}\ |\.\.\.|\[|.[a-z]{{2}}\ [\ \d]\d\ )(?:
    (?<![\d.])(?P<event>0[0-4]\d)\s+\((?P<cluster>\d{{1,12}})\.(?P<proc>-?\d{{1,9}})\.\d{{1,9}}\)
        (?:{_SPACE}(?P<event_time>(?:{_DAY}|{_ISO_DAY})(?:T|{_SPACE}){_CLOCK}))?
    | {HOLD_ROW}
    | (?:{_NOT_QUOTED}(?P<time>(?:{_DAY}|{_OTHER_DAY}){_SPACE}{_CLOCK})
        | (?:^|(?<=^\s))(?:\[?(?P<other_time>{_ISO_DAY}[T\ ]{_CLOCK}|[A-Z][a-z]{{2}}\ [\ \d]\d\ {_CLOCK})\]?
                (?P<syslog>\ \S{{1,100}}\ condor_\w{{1,30}}\[\d{{1,9}}\]:)?
            | (?P<old_time>{_DAY}\ \d\d:\d\d|1\d{{9}}(?:\.\d{{1,6}})?)(?=\ [A-Za-z(*])))
        (?:\ :)?(?P<tags>(?:\s{{1,3}}\((?:fd|pid|tid|cid|bt):[\w:]{{1,30}}\)|\s{{1,3}}\(D_[A-Z_:|\d]{{1,80}}\))*)
        (?:\s{{1,3}}\((?:(?P<job>\d{{1,12}}\.\d{{1,9}})|\?\.\?)\)\s{{1,3}}\([\d>]{{1,20}}\):|\s\[\d{{1,8}}\])?
    | (?P<end>\.\.\.[ \t]*$)(?<![^\s]\.\.\.)(?<![^\s]\ \.\.\.)
    )[ \t]*
    """,
    re.VERBOSE | re.MULTILINE,
)


def read_messages(text: str, file: str = "-", columns: Columns = ()) -> list[Message]:
    """The messages of one pasted or saved log. `columns` are given where the caller knows it to be `-af` output."""
    if is_verbatim_listing(text):
        return [message for ad in read_verbatim(text, file) for message in messages_of(ad)]
    messages: list[Message] = []
    for kind, run in groupby(take_ads(repair(text), file), key=type):
        if kind is Line:
            messages += _of_lines(cast(list[Line], list(run)), file, columns)
        else:
            messages += [message for ad in run for message in messages_of(cast(ClassAd, ad))]
    return messages


def _of_lines(lines: list[Line], file: str, columns: Columns) -> Iterator[Message]:
    for kind, run in groupby(take_rows(lines, file, columns), key=type):
        if kind is Line:
            yield from _split(cast(Iterator[Line], run), file)
        else:
            yield from cast(Iterator[Message], run)


def _split(lines: Iterable[Line], file: str) -> Iterator[Message]:
    numbers, texts = zip(*lines, strict=True)
    text = "\n".join(texts)
    header: re.Match[str] | None = None
    start = row = 0
    for following in chain(_HEADER.finditer(text), [None]):
        body = text[start : following.start() if following else len(text)]
        if (kept := body.strip()) or (header and header["row"]):
            first = row + body.count("\n", 0, body.find(kept))
            yield _message(header, kept, list(numbers[first : first + kept.count("\n") + 1]), file)
        if following:
            row += text.count("\n", start, following.end())
            header, start = following, following.end()


def _message(header: re.Match[str] | None, text: str, lines: list[int], file: str) -> Message:
    if header and (time := header["time"]):  # as most have
        return Message(text, lines, "record", file, time, header["job"])
    if header is None or header["end"]:
        return Message(text, lines, "text", file)
    if header["event"]:
        # The events of a whole cluster, as from `max_idle`, have the proc number -1.
        job = None if header["proc"].startswith("-") else job_id(header["cluster"], header["proc"])
        return Message(text, lines, "event", file, header["event_time"], job, event=int(header["event"]))
    if header["row"]:
        return held_row(header, text, lines, file)
    # Any program may print an ISO or syslog time; only HTCondor's own header shows whose record this is.
    form: Form = "record" if header["syslog"] or header["tags"] or header["job"] else "text"
    return Message(text, lines, form, file, header["other_time"] or header["old_time"], header["job"])
