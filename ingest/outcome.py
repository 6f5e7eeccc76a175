"""How a thread ended: which replies propose a fix, and what the asker said of them. In doubt, nothing is confirmed."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ingest import cues
from ingest.posts import Post
from kb.model.draft import Resolution

_TERM = re.compile(r"[A-Za-z][\w/.-]{2,}\w")
_COMMON = frozenset(
    """that this with your have from then will should would could there their about thank thanks work works worked fixed
    again jobs condor htcondor problem error what when which were been they them just also after fine much very runs
    running help trick""".split()
)
_MOST_REPLIES = 200


class Outcome(NamedTuple):
    resolution: Resolution
    fixes: list[Post]
    question: Post | None  # where the thread has it


def judge(posts: Sequence[Post]) -> Outcome:
    # Without the opening message, whoever shows a log of their own is taken to have the fault.
    question = posts[0] if not posts[0].is_reply or posts[0].shows_log else None
    later = posts[1 if question else 0 :][-_MOST_REPLIES:]
    proposing = {post.key for post in later if cues.proposes(post.text)}
    replies: list[Post] = []  # those that were not found wanting
    confirmed: list[Post] = []
    for post in later:
        if not (question and post.is_by_author_of(question)):
            replies.append(post)
            continue
        proposals = [reply for reply in replies if reply.key in proposing]
        verdict = cues.verdict(post.text)
        if verdict == "failed":
            refuted = confirmed or _answered(post, proposals) or replies
            replies, confirmed = [reply for reply in replies if reply not in refuted], []
        elif verdict == "worked":
            confirmed = _what_worked(post, replies, proposals) or confirmed
        elif cues.tells_own_fix(post.text) and cues.tells_deed(post.text):
            replies.append(post)
            proposing.add(post.key)
    if confirmed:
        return Outcome("confirmed", confirmed, question)
    proposals = [reply for reply in replies if reply.key in proposing]
    return Outcome("proposed" if proposals else "unresolved", proposals, question)


def _what_worked(success: Post, replies: Sequence[Post], proposals: Sequence[Post]) -> list[Post]:
    """The message with the fix that the asker's good news is about; none if that is not clear."""
    named = _named(success, proposals)
    if cues.tells_own_fix(success.text):
        return [success] if cues.tells_deed(success.text) or named else []
    if len(named) == 1 and (len(proposals) > 1 or cues.tells_deed(success.text)):
        return named
    if not named and cues.tells_deed(success.text) and not cues.gives_credit(success.text):
        return [success]
    candidates = named or proposals or [reply for reply in replies if cues.states_something(reply.text)]
    return _answered(success, candidates) or (list(candidates) if len(candidates) == 1 else [])


def _answered(post: Post, candidates: Sequence[Post]) -> list[Post]:
    return [candidate for candidate in candidates if candidate.key in post.references[-1:]]


def _named(success: Post, proposals: Sequence[Post]) -> list[Post]:
    """The proposals whose author the good news thanks, or else those with a term that it shares with no other."""
    if len(thanked := [each for each in proposals if each.first_name in success.thanked]) == 1:
        return thanked
    terms = [_terms(proposal.text) for proposal in proposals]
    uses = Counter(term for own in terms for term in own)
    said = {term for term in _terms(success.text) if uses[term] == 1}
    return [proposal for proposal, own in zip(proposals, terms, strict=True) if own & said]


def _terms(text: str) -> set[str]:
    """Cut to a stem, so that "restart" and "restarted" agree. Names of settings count whole and by their words."""
    words = _TERM.findall(f"{text} {text.replace('_', ' ')}".lower())
    return {word[:5] if word.isalpha() else word for word in words if word not in _COMMON}
