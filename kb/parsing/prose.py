"""Telling what a person wrote around a log from what a program printed."""

from kb.patterns import regex

ASKS = regex(r"(?i)\?\s*$|^(?:why|how|what|where|who|help|hi|hello|our)\b|(?<!\S)(?:my|(?-i:I))[ '’]")
PLAIN_WORDS = regex(r"[\w\s,.'’!?-]+")
MACHINE_ERROR = regex(
    r"^\W*(?:Failed|Unable|Cannot|Can't)\b|ERROR|FATAL|(?:[Ee]rror|Exception|[Ff]ailed):|errno|[A-Z]:\d+:"
)
LABELLED_ERROR = regex(r"(?:ERROR|FATAL|Error|Exception):|[A-Z]:\d+:")  # of those, what no person writes


def is_own_words(line: str) -> bool:
    """Such as "my job dies after a minute!"."""
    return bool(PLAIN_WORDS.fullmatch(line) and ASKS.search(line) and not MACHINE_ERROR.search(line))
