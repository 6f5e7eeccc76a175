"""How a thread ended: which replies propose a fix, and what the asker said of them.

The cues are English. In doubt a fix counts as proposed, never as confirmed.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ingest.draft import Resolution
from ingest.posts import Post

_ACTIONS = (
    "try|set|unset|add|remove|delete|use|run|rerun|change|put|install|reinstall|upgrade|update|downgrade|restart|reboot"
    "|increase|raise|lower|reduce|decrease|enable|disable|turn|open|create|recreate|make|ensure|check|verify|move|copy"
    "|rename|replace|edit|switch|specify|define|configure|reconfigure|recompile|rebuild|compile|renew|regenerate|mount"
    "|remount|clear|clean|free|give|grant|allow|point|comment|uncomment|fix|chmod|chown|request|resubmit|submit|release"
    "|stop|start|kill|drop|pass|export|convert|correct|ask|apply|load|reload|reset|refresh|flush|wipe|purge|bump|pin"
    "|revert|restore|register|sync|avoid|include|append|write|wrap|quote|link|unmount|drain|rotate|generate|shorten"
)
_PROPOSAL = re.compile(
    rf"(?:^|[,:;] |\b(?:so|then|just|please|simply|and) )(?:\d\W+|[-*] )?(?:{_ACTIONS})\b(?! (?:is|was|of|has)\b)"
    r"|\byou(?:'ll|'d| will| would| may| might| probably| just| also| really)* (?:need|have to|must|should|could|can|want)"
    r"|\b(?:needs?|has|have) to be\b|\b(?:must|should) be (?:set|\w+ed)\b|\bshould (?:fix|help|work|solve|do)"
    r"|\b(?:the|a|one) (?:fix|solution|cure|trick) (?:is|was)|work-?around|\bI(?:'d| would)? (?:suggest|recommend|would try)"
    r"|\bfixed in\b|\b(?:fixed|solved|cured|resolved) (?:it|this|that) (?:by|with|for)|\b(?:fixes|solves|cures|clears) (?:it|this|that)"
    r"|^[\w.+]+ ?= ?\S|^(?:\$ |sudo )",
    re.IGNORECASE,
)
_SUGGESTION = re.compile(
    rf"\b(?:have you tried|did you try|(?:could|can|would) you (?:please )?try|why not|(?:what|how) about \w+ing"
    rf"|(?:maybe|perhaps) (?:{_ACTIONS}))\b",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"\b(?:send|post|paste|share|attach|show|tell|provide|give) (?:us|me|the (?:output|log|full|rest|contents?)|your|more)\b"
    r"|\blet (?:us|me) know\b|out of (?:the )?office",
    re.IGNORECASE,
)
_SUCCESS = re.compile(
    r"\b(?:that|this|it|which|everything|all|\w+ing\b.{0,80}?|suggestion|fix|workaround|change|advice|tip)(?: \w+)? "
    r"(?:worked|works|fixed|fixes|solved|solves|resolved|cured|helped|did (?:it|the trick|the job)|was (?:it|the (?:problem|fix|cause|issue|culprit)))\b"
    r"|\b(?:works?|working|runs?|running|starts?|completes?) (?:\w+ )?(?:now|again|fine|perfectly|like a charm|as expected)\b"
    r"|\bnow (?:\w+ ){0,3}(?:works?|working|runs?|running)\b|^(?:worked|works|solved|fixed|resolved)\b|did the trick"
    r"|\b(?:problem|issue|error|errors|it)(?: is|'s| was| has been| has| are)?(?: now)? (?:solved|fixed|resolved|gone)\b"
    r"|\b(?:I|we)(?: have|'ve)? (?:fixed|solved|resolved) (?:it|this|the)\b",
    re.IGNORECASE,
)
_FAILURE = re.compile(
    r"\bstill\b|\bsame (?:error|problem|result|message|issue|thing|hold)|\bno (?:luck|change|difference|effect|joy|success)"
    r"|(?:n't|\bnot|\bnever|\bnothing|\bneither|\bnone of \w+)(?: \w+){0,3} (?:work|help|fix|solv|resolv|chang|do the trick)"
    r"|spoke too soon|\b(?:is|are|came|it's) back\b|\bpersists?\b|\b(?:fail\w*|held|happen\w*|broke\w*) again|to no avail"
    r"|\bunsolved|\bunresolved",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:if|whether|hope\w*|will|would|should|might|may|maybe|perhaps|until|unless|used to|going to|only|sometimes"
    r"|not|no|never|cannot|before|yesterday|last (?:week|month|year)|previously|locally|by hand|outside|other (?:\w+ )?(?:node|machine|job|user)s?)\b"
    r"|n't\b|'ll\b|\?",
    re.IGNORECASE,
)
_BY_ITSELF = re.compile(
    r"\b(?:by itself|on its own|(?:fixed|resolved) itself|(?:no idea|not sure|don't know) (?:why|what|how|which)"
    r"|without (?:any )?chang|changed nothing|didn't change anything|for no reason)",
    re.IGNORECASE,
)
_OWN_FIX = re.compile(
    r"\b(?:turn(?:s|ed) out|never ?mind|for the (?:record|archives?)|my own question|myself|instead|in the end|unrelated"
    r"|figured (?:it|this) out|found (?:it|the (?:problem|cause|issue|fix|solution))|(?:real|actual) (?:cause|problem|fix)"
    r"|(?:fixed|solved|resolved) (?:it|this|the \w+) by|the (?:fix|solution) (?:was|is))\b",
    re.IGNORECASE,
)
_DEED = re.compile(r"\b(?:I|we) (?:had to|\w+ed|set|put|ran|made)\b|\b(?:after|by) \w+ing\b|^\w+ing\b", re.IGNORECASE)
_EXPLANATION = re.compile(
    r"\b(?:because|caused by|due to|means|the (?:\w+ )?(?:problem|cause|reason|issue|culprit) (?:is|was)|looks like"
    r"|turn(?:s|ed) out|happens (?:when|if|after)|a (?:known )?bug|it's a problem)\b",
    re.IGNORECASE,
)
_TERM = re.compile(r"[A-Za-z][\w/.-]{3,}\w")
_COMMON = frozenset(
    "that this with your have from then will should would could there their about thank thanks work fixed again jobs "
    "condor htcondor problem error what when which were been they them just also after".split()
)
_MOST_POSTS = 200


class Outcome(NamedTuple):
    resolution: Resolution
    fixes: list[Post]
    asker: Post | None  # the question, where the thread has it


def judge(posts: Sequence[Post]) -> Outcome:
    first = posts[0]
    # Without the opening message, whoever shows a log of their own is taken to have the fault.
    asker = first if not first.is_reply or first.shows_log else None
    replies: list[Post] = []  # by others, and not found wanting
    confirmed: list[Post] = []
    for post in posts[1 if asker else 0 :][-_MOST_POSTS:]:
        if not (asker and post.is_by_author_of(asker)):
            replies.append(post)
            continue
        verdict = _verdict(post.text)
        if verdict == "failed":
            answered = [reply for reply in replies if reply.key in post.references[-1:] and proposes(reply.text)]
            refuted = confirmed or answered or replies
            replies, confirmed = [reply for reply in replies if reply not in refuted], []
        elif verdict == "worked":
            confirmed = _what_worked(post, replies) or confirmed
        elif _OWN_FIX.search(post.text) and _DEED.search(post.text):
            replies.append(post)
    if confirmed:
        return Outcome("confirmed", confirmed, asker)
    proposals = [reply for reply in replies if proposes(reply.text) or (asker and reply.is_by_author_of(asker))]
    return Outcome("proposed" if proposals else "unresolved", proposals, asker)


def proposes(text: str) -> bool:
    return any(
        _SUGGESTION.search(sentence) or (_PROPOSAL.search(sentence) and not sentence.endswith("?"))
        for sentence in sentences(text)
        if not _REQUEST.search(sentence)
    )


def explanations(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if _EXPLANATION.search(sentence) and not sentence.endswith("?")]


def sentences(text: str) -> list[str]:
    pieces = re.split(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\.\.)\s+|\n\s*\n|\n(?=\s|[\w.+]+ ?=)", text)
    return [" ".join(piece.replace("’", "'").split()) for piece in pieces if piece.strip()]


def _verdict(text: str) -> Literal["worked", "failed"] | None:
    """The last word counts: "the first didn't help, but the second fixed it"."""
    verdict: Literal["worked", "failed"] | None = None
    for sentence in sentences(text):
        for clause in re.split(r"[,;]? \b(?:but|however|though|although)\b|; ", sentence):
            if _FAILURE.search(clause):
                verdict = "failed"
            elif _SUCCESS.search(clause.strip()) and not _DOUBT.search(clause):
                verdict = "worked"
    return None if verdict == "worked" and _BY_ITSELF.search(text) else verdict


def _what_worked(success: Post, replies: Sequence[Post]) -> list[Post]:
    """The message with the fix that the asker's good news is about; none if that is not clear."""
    said = _terms(success.text)
    proposals = [reply for reply in replies if proposes(reply.text)]
    has_failure = bool(_FAILURE.search(success.text))
    tells_how = bool(_DEED.search(success.text) or _OWN_FIX.search(success.text))
    if has_failure or _OWN_FIX.search(success.text):
        return [success] if tells_how or has_failure else []
    terms = [_terms(proposal.text) for proposal in proposals]
    named = [
        proposal
        for proposal, own in zip(proposals, terms, strict=True)
        if said & own.difference(*(other for other in terms if other is not own))
    ]
    if len(named) == 1:
        return named
    is_credited = re.search(r"(?i)\b(?:that|this|it) (?:\w+ )?(?:worked|fixed|did|solved|was)|\byou", success.text)
    if tells_how and not named and not is_credited:
        return [success]
    answered = [reply for reply in replies if reply.key in success.references[-1:] and _states_something(reply.text)]
    candidates = named or proposals
    if answered and (answered[0] in candidates or not candidates):
        return answered
    return candidates if len(candidates) == 1 else []


def _states_something(text: str) -> bool:
    return any(not sentence.endswith("?") and not _REQUEST.search(sentence) for sentence in sentences(text))


def _terms(text: str) -> set[str]:
    """Cut to a stem, so that "restart" and "restarted" agree; names of settings and files stay whole."""
    words = (word for word in _TERM.findall(text.lower()) if word not in _COMMON and not word.startswith("work"))
    return {word[:5] if word.isalpha() else word for word in words}
