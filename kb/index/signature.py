"""A signature as the matcher sees it."""

import re
from enum import IntEnum
from typing import Literal, NamedTuple

from kb.model.case import Case
from kb.parsing.split import read_messages
from kb.parsing.tokens import GAP, is_value, tokenize

# A gap whose text is kept under this name, for the cause and the fix.
CAPTURE = re.compile(r"\{(?<!\$\{)([a-z][a-z_]*)\}")


class Slack(IntEnum):
    """What may stand before a word of a signature."""

    NONE = 0
    VALUE = 1  # a masked value, which a paste may have redacted into a few words
    GAP = 2


class Phrase(NamedTuple):
    """One line of a signature."""

    words: tuple[str, ...]
    slack: tuple[int, ...]


Role = Literal["own", "relayed", "stderr", "keyword"]


class Signature(NamedTuple):
    text: str
    phrases: tuple[Phrase, ...]
    role: Role = "own"


def compile_signature(text: str, role: Role = "own") -> Signature:
    messages = [message for line in CAPTURE.sub(GAP, text).split("\n") for message in read_messages(line)]
    phrases = [phrase for message in messages if (phrase := _phrase(message.text)).words]
    return Signature(text, tuple(dict.fromkeys(phrases)), role)


def compile_case(case: Case) -> list[Signature]:
    texts: dict[Role, tuple[str, ...]] = {
        "own": case.signatures,
        "relayed": case.relayed_signatures,
        "stderr": case.stderr_signatures,
        "keyword": case.reason_keywords,
    }
    return [compile_signature(text, role) for role in texts for text in texts[role]]


def _phrase(text: str) -> Phrase:
    words: list[str] = []
    slack: list[int] = []
    pending = Slack.NONE
    for token in tokenize(text):
        if is_value(token.text):
            pending = max(pending, Slack.GAP if token.text == GAP else Slack.VALUE)
        else:
            words.append(token.text)
            slack.append(int(pending))
            pending = Slack.NONE
    return Phrase(tuple(words), tuple(slack))
