"""From a thread to its draft."""

import re
import time
from collections.abc import Sequence, Set

from ingest.cues import explanations
from ingest.fault import find_fault
from ingest.logs import distinct
from ingest.outcome import Outcome, judge
from ingest.posts import Post
from kb.cases.compose import new_id
from kb.detect.examine import Examiner
from kb.model.case import Case, Source
from kb.model.draft import Draft, Remark
from kb.parsing.split import read_messages

_MOST_STEPS = 5
_MOST_REMARKS = 40
_LONGEST_STEP = 3000
_LONGEST_CAUSE = 600
_LONGEST_QUESTION = 300
_LONGEST_GREETING = 25
_LONGEST_LOG = 20_000
_KEEPS_ITS_LINE = re.compile(r"\s|[-*$#] |\d+[.)] |[\w.+]+ ?=|condor_\w+ -|sudo ")
# Users of a help desk seldom name HTCondor.
_JOBS = re.compile(r"(?<!cron )(?<!print )\bjobs?\b|\bsubmit file|\bDAG\b", re.IGNORECASE)
_JOB_IDS = re.compile(r"(?<= )\d+\.\d+(?: \d+\.\d+)*(?!\.?\w)")
_UNCONFIRMED = "Nobody confirmed the fix: it is a suggestion from the thread."


def compose(posts: Sequence[Post], examiner: Examiner) -> Draft | None:
    """None for a thread that neither shows a fault nor solves a problem with jobs. The id may be taken."""
    entries, outcome = distinct(entry for post in posts for entry in post.log), judge(posts)
    question = outcome.question if outcome.resolution == "confirmed" else None
    is_htcondor = any(post.is_htcondor for post in posts) or bool(
        question and _JOBS.search(f"{question.title} {question.text}")
    )
    fault = find_fault(entries, examiner, is_htcondor=is_htcondor)
    if fault is None and not (question and is_htcondor):
        return None
    signatures, known = fault or ([], None)
    questions = (_asked(question),) if question and not signatures else ()
    title = posts[0].title or (*signatures, *questions)[0].partition("\n")[0][:100]
    jobs = {message.job for entry in entries for message in read_messages(entry)}
    case = Case(
        id=new_id(title, ()),
        title=title,
        area=known.area if known else "site",
        basis="reported" if outcome.resolution == "confirmed" else "inferred",
        cause=_cause(posts, outcome),
        fix=tuple(dict.fromkeys(_for_any_job(_step(post.text), jobs) for post in outcome.fixes[:_MOST_STEPS])),
        signatures=tuple(signatures),
        questions=questions,
        sources=(_source(posts, title),),
    )
    remarks = [
        Remark("asker" if outcome.question and post.is_by_author_of(outcome.question) else "replier", _step(post.text))
        for post in posts
        if post.text
    ]
    return Draft(
        case=case,
        resolution=outcome.resolution,
        known_case=known.id if known else None,
        htcondor_version=next((post.version for post in posts if post.version), None),
        conversation=(*remarks[:1], *remarks[1:][1 - _MOST_REMARKS :]),
        log=_shortened("\n".join(entries), _LONGEST_LOG),
    )


def _asked(question: Post) -> str:
    opening = next((part for part in question.text.split("\n\n") if len(part) > _LONGEST_GREETING), "")
    return _shortened(" ".join(f"{question.title}: {opening}".strip(": ").split()), _LONGEST_QUESTION)


def _cause(posts: Sequence[Post], outcome: Outcome) -> str:
    replies = outcome.fixes or [post for post in posts if post is not outcome.question][-1:]
    reasons = _shortened(" ".join([each for post in replies for each in explanations(post.text)][:3]), _LONGEST_CAUSE)
    hedge = "" if outcome.resolution == "confirmed" else "A guess from the thread: "
    cause = hedge + reasons if reasons else "The thread does not name the cause."
    return f"{cause} {_UNCONFIRMED}" if outcome.resolution == "proposed" else cause


def _step(text: str) -> str:
    """Sentences are rejoined; commands, settings and lists keep their lines."""
    lines: list[str] = []
    is_open = False
    for line in filter(None, re.sub(r"\n\n+", "\n\0\n", text).split("\n")):
        stands_alone = line == "\0" or bool(_KEEPS_ITS_LINE.match(line))
        if is_open and not stands_alone:
            lines[-1] += f" {line}"
        elif line != "\0":
            lines.append(line)
        is_open = not stands_alone and len(line) > 50 and not line.endswith(":")
    return _shortened("\n".join(lines).strip(), _LONGEST_STEP)


def _for_any_job(step: str, jobs: Set[str | None]) -> str:
    """The next reader must not be told to release or remove the asker's job."""
    return _JOB_IDS.sub(lambda ids: "{job}" if jobs >= {*ids[0].split()} else ids[0], step)


def _source(posts: Sequence[Post], title: str) -> Source:
    first = posts[0]
    day = time.strftime(", %Y-%m-%d", time.gmtime(first.sent)) if first.sent else ""
    return Source(f"{title} ({first.origin}{day})", next((post.url for post in posts if post.url), None))


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest].rpartition(' ')[0]} [...]"
