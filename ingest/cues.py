"""The English turns of phrase by which a reply proposes, explains, confirms or reports failure."""

import re
from typing import Literal

Verdict = Literal["worked", "failed"]


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_ACTIONS = "|".join(
    """add allow append apply ask avoid bump change check chmod chown clean clear comment compile configure convert copy
    correct create decrease define delete disable downgrade drain drop edit enable ensure export fix flush free generate
    give grant include increase install kill link load lower make mount move open pass pin point purge put quote raise
    reboot rebuild recompile reconfigure recreate reduce refresh regenerate register reinstall release reload remount
    remove rename renew replace request rerun reset restart restore resubmit revert rotate run set shorten specify start
    stop submit switch sync try turn uncomment unmount unset update upgrade use verify wipe wrap write""".split()
)
_PROPOSAL = _any_of(
    rf"(?:^|[,:;] |\b(?:so|then|just|please|simply) )(?:\d\W+|[-*] )?(?:{_ACTIONS})\b(?! (?:is|was|of|has)\b|:)",
    r"\byou(?:'ll|'d| will| would| may| might| probably| just| also| really){0,3} "
    r"(?:need|have to|must|should|could|can\b(?!')|want)",
    r"\b(?:needs?|has|have) to be\b|\b(?:must|should) be (?:set|\w+ed)\b|\bshould (?:fix|help|work|solve|do)",
    r"\b(?:the|a|one) (?:fix|solution|cure|trick) (?:is|was)|work-?around|\bfixed in\b",
    r"\bI(?:'d| would)? (?:suggest|recommend|try)\b",
    r"\b(?:fixed|solved|cured|resolved) (?:it|this|that) (?:by|with|for)",
    r"\b(?:fixes|solves|cures|clears) (?:it|this|that)",
    r"^[\w.+]+ ?= ?\S|^(?:\$ |sudo )",
)
_SUGGESTION = _any_of(
    r"\b(?:have you tried|did you try|(?:could|can|would) you (?:please )?try|why not|(?:what|how) about \w+ing)\b",
    rf"\b(?:maybe|perhaps) (?:{_ACTIONS})\b",
)
_REQUEST = _any_of(
    r"\b(?:send|post|paste|share|attach|show|tell|provide) (?:us|me|the (?:output|log|full|rest|content)|your|more)",
    r"\blet (?:us|me) know (?:what|which)\b|out of (?:the )?office",
)
_SUCCESS = _any_of(
    r"\b(?:that|this|it|which|everything|all|\w+ing\b.{0,80}?|suggestion|fix|workaround|change|advice|tip|one)"
    r"(?: \w+)? (?:worked|works|fixed|fixes|solved|solves|resolved|cured|helped|did (?:it|the job)"
    r"|was (?:exactly )?(?:it|the (?:problem|fix|cause|issue|culprit)))\b",
    r"\b(?:works?|working|runs?|running|ran|starts?|completes?) (?:\w+ )?(?:now|again|fine|perfectly|like a charm)\b",
    r"\bnow (?:\w+ ){0,3}(?:works?|working|runs?|running)\b|^(?:worked|works|solved|fixed|resolved)\b|did the trick",
    r"\b(?:problem|issue|errors?|it)(?: is|'s| was| has been| has| are)?(?: now)? (?:solved|fixed|resolved|gone)\b",
    r"\b(?:I|we)(?: have|'ve)? (?:fixed|solved|resolved) (?:it|this|the)\b",
)
_FAILURE = _any_of(
    r"\bstill\b|\bsame (?:error|problem|result|message|issue|thing|hold)|\bpersists?\b|to no avail|\bun(?:re)?solved",
    r"\bno (?:luck|change|difference|effect|joy|success)\b|spoke too soon|\b(?:is|are|came|it's) back\b(?! to|\s?up)",
    r"(?:n't|\bnot|\bnever|\bnothing|\bneither|\bnone of \w+)(?: \w+){0,3} (?:work|help|fix|solv|resolv|do the trick)",
    r"(?:n't|\bnot) (?:change anything|make (?:a|any) difference)|nothing (?:has )?changed",
    r"\b(?:fail\w*|held|happen\w*|broke\w*) again",
)
# Before good news, these make it a hope or its opposite.
_DOUBT = _any_of(
    r"\b(?:if|whether|hope\w*|will|would|should|might|may|maybe|perhaps|going to|not|never(?! ?mind)|cannot)\b",
    r"n't\b|'ll\b",
)
# Anywhere in its clause, these make it a question, or news of another time or place.
_ELSEWHERE = _any_of(
    r"\?|\b(?:if|until|unless|used to|only|sometimes|before|previously|last (?:week|month|year)|for you)\b",
    r"\b(?:locally|by hand|outside|interactively|on my|command line|other (?:\w+ )?(?:node|machine|job|user)s?)\b",
)
_BY_ITSELF = _any_of(
    r"\b(?:by itself|on its own|(?:fixed|resolved) itself|(?:no idea|not sure|don't know) (?:why|what|how|which))",
    r"\b(?:without (?:any )?chang|changed nothing|for no reason)",
)
_OWN_FIX = _any_of(
    r"\b(?:turn(?:s|ed) out|never ?mind|for the (?:record|archives?)|my own question|myself|instead|in the end)\b",
    r"\b(?:figured (?:it|this) out|found (?:it|the (?:problem|cause|issue|fix|solution)))",
    r"\b(?:real|actual) (?:cause|problem)",
    r"\b(?:(?:fixed|solved|resolved) (?:it|this|the \w+) by|the (?:fix|solution) (?:was|is)|unrelated)\b",
)
_DEED = _any_of(r"\b(?:I|we) (?:had to|\w+ed|set|put|ran|made)\b|\b(?:after|by) \w+ing\b", r"(?:^|\bbut )\w+ing\b")
_CREDIT = _any_of(
    r"\b(?:that|this|it) (?:\w+ )?(?:worked|fixed|did|solved|was)\b", r"\byour\b|\byou (?:said|suggested|were)"
)
_EXPLANATION = _any_of(
    r"\b(?:because|caused by|due to|means|looks like|turn(?:s|ed) out|happens (?:when|if|after)|a (?:known )?bug)\b",
    r"\b(?:the (?:\w+ )?(?:problem|cause|reason|issue|culprit) (?:is|was)|it's a problem)\b",
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\.\.)\s+|\n\n|\n(?=[ \t]|[\w.+]{1,80} ?=)")
_CONTRAST = re.compile(r"\b(?:but|however|though|although)\b|; ", re.IGNORECASE)


def proposes(text: str) -> bool:
    return any(
        _SUGGESTION.search(sentence) or (_PROPOSAL.search(sentence) and not sentence.endswith("?"))
        for sentence in _sentences(text)
        if not _REQUEST.search(sentence)
    )


def states_something(text: str) -> bool:
    statements = [sentence for sentence in _sentences(text) if not sentence.endswith("?")]
    return any(len(sentence.split()) >= 4 for sentence in statements) and not _REQUEST.search(_flat(text))


def explanations(text: str) -> list[str]:
    """The sentences that give a cause. Failing a cue, those that lead up to the advice."""
    statements = [sentence for sentence in _sentences(text) if not sentence.endswith("?")]
    advice = next((at for at, sentence in enumerate(statements) if proposes(sentence)), 0)
    leading = [sentence for sentence in statements[:advice] if len(sentence.split()) >= 6 and sentence.endswith(".")]
    return [sentence for sentence in statements if _EXPLANATION.search(sentence)] or leading


def verdict(text: str) -> Verdict | None:
    """The last word counts: "the first didn't help, but the second fixed it"."""
    last: Verdict | None = None
    for sentence in _sentences(text):
        for clause in _CONTRAST.split(sentence):
            if _FAILURE.search(clause):
                last = "failed"
            elif _is_good_news(clause.strip()):
                last = "worked"
    return None if last == "worked" and _BY_ITSELF.search(_flat(text)) else last


def tells_own_fix(text: str) -> bool:
    """Whether the asker went another way than the replies did."""
    return bool(_OWN_FIX.search(_flat(text)) or _FAILURE.search(_flat(text)))


def tells_deed(text: str) -> bool:
    return any(map(_DEED.search, _sentences(text)))


def gives_credit(text: str) -> bool:
    return bool(_CREDIT.search(_flat(text)))


def _is_good_news(clause: str) -> bool:
    found = _SUCCESS.search(clause)
    return bool(found and not _DOUBT.search(clause, 0, found.end()) and not _ELSEWHERE.search(clause))


def _sentences(text: str) -> list[str]:
    return [_flat(piece) for piece in _SENTENCE_END.split(text) if piece.strip()]


def _flat(text: str) -> str:
    return " ".join(text.replace("’", "'").split())
