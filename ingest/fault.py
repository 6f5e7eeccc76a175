"""The fault that a thread's logs show: its telling lines, and the case that already covers it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kb.analyze import analyze
from kb.cases.compose import (
    LEAST_TELLING_MASS,
    MOST_SIGNATURES,
    is_distinctive,
    lines_as_signatures_of,
    programs_error,
    telling_lines_of,
)
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.detect.finding import Finding
from kb.model.case import Case
from kb.model.document import Document

_LONGEST_LINE = 500
_SOURCE_PLACE = re.compile(r"\s*\([^()]*\.(?:cpp|[cC]):\d+\)")


class ThreadFault(NamedTuple):
    signatures: list[str]
    known: Case | None


def find_fault(entries: Sequence[str], examiner: Examiner, *, is_htcondor: bool) -> ThreadFault | None:
    """`is_htcondor` says that the mail around the log is about HTCondor, which a short log may not show."""
    if not entries:
        return None
    catalog = examiner.catalog
    # Three dots end a message, so that no entry reads as the continuation of another.
    analysis = analyze([Document("-", "\n...\n".join(entries))], examiner, is_htcondor=is_htcondor)
    paste, unexplained = analysis.examination, analysis.unexplained
    if not paste.is_htcondor:
        return None
    top = next((fault for fault in (*analysis.faults, *analysis.earlier) if fault.best.spans), None)
    alarms = [span for span in unexplained.alarms() if unexplained.unmatched_weight(span) >= LEAST_TELLING_MASS]
    telling = [line.signature for line in telling_lines_of(analysis)]
    if error := programs_error(analysis):
        is_covered = top and top.best.is_job_output and top.best.is_specific_cause and top.best.is_confident
        return ThreadFault([error.signature], top.case if top and is_covered else None)
    if not (top or alarms):
        return None
    known = [_signature(top.best, paste)] if top and not top.best.is_guess else []
    known = [signature for signature in known if is_distinctive(signature, catalog)]
    if top and known and top.best.is_specific_cause and top.best.is_confident:
        if top.stopped_something or all(paste.messages[span.message].form == "text" for span in alarms):
            return ThreadFault(known, top.case)
        if not any(paste.stops_something(span.message) for span in alarms):
            others = [line for line in telling if line not in known[0]]
            return ThreadFault([*known, *others][:MOST_SIGNATURES], top.case)
    if not telling:
        return ThreadFault(known, top.case) if top and known and top.best.is_confident else None
    is_variant = top and top.best.is_specific_cause and known and any(line in known[0] for line in telling)
    return ThreadFault(telling, top.case if top and is_variant else None)


def _signature(finding: Finding, paste: Examination) -> str:
    """The thread's own wording of each line of a known signature."""
    lines: dict[str, None] = {}
    for span in sorted(finding.spans):
        message, rows = paste.messages[span.message], paste.examined[span.message].rows
        first, last = rows[span.positions[0]], rows[span.positions[-1]]
        whole = " ".join(" ".join(message.text.split("\n")[first : last + 1]).split())
        unwrapped = [line.signature for line in lines_as_signatures_of(paste, [message.lines[first]])]
        is_enough = unwrapped and first == last and is_distinctive(unwrapped[0], paste.catalog)
        lines[unwrapped[0] if is_enough else whole[:_LONGEST_LINE]] = None
    return _SOURCE_PLACE.sub("", "\n".join(lines))
