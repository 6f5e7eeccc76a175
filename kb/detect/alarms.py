"""Which words say that something went wrong."""

from collections.abc import Sequence

from kb.parsing.tokens import tokenize

_ALARMING = """
    error errors fail cannot denied refused refusing warning invalid died dies killed abort aborted exception fatal
    missing corrupt corrupted illegal crash crashed segmentation abnormal abnormally held evicted disconnected expired
    exceeded exceeds rejected lost unexpected unexpectedly unreachable unrecognized unsupported unauthorized forbidden
    malformed mismatch insufficient incorrect bad broken hung stuck assertion traceback problem violation unsuccessful
    impossible incompatible unresponsive deprecated wrong timed must
"""
_WORDS = frozenset(token.text for token in tokenize(_ALARMING))
_PAIRS = frozenset(
    (first.text, second.text)
    for pair in (
        *(f"not {word}" for word in "found exist running allowed permitted valid authorized responding".split()),
        *(f"not {word}" for word in "supported available defined match enough recognize trusted executable".split()),
        *(
            "no such",
            "no longer",
            "no valid",
            "giving up",
            "on hold",
            "hold reason",
            "too many",
            "too large",
            "too long",
        ),
        *("ran out", "stack dump", "caught signal", "core dumped", "gone over", "not set", "not installed"),
    )
    for first, second in [tokenize(pair)]
) | {("#count=some", "held")}
# Signals that daemons send each other; success, a shadow's two normal endings, and a daemon told to stay down.
_CALM_CODES = frozenset(
    {
        *(f"#signal={number}" for number in (0, 1, 3, 10, 12, 15, 17, 18, 19, 20, *range(100, 110))),
        "#errno=0",
        "#status=0",
        "#status=100",
        "#status=115",
        "#status=99",
        "#status=200",
    }
)


def is_alarming(word: str) -> bool:
    if word in _WORDS:
        return True
    if word[0] == "#":
        return word.startswith(("#errno", "#status", "#nt", "#signal")) and word not in _CALM_CODES
    return ":" in word or (word.endswith(("error", "exception")) and "_" not in word)  # SECMAN:2007, IOError


def alarm_positions(words: Sequence[str]) -> list[int]:
    return [
        at
        for at, word in enumerate(words)
        if (is_alarming(word) or (at and (words[at - 1], word) in _PAIRS))
        and "#count=0" not in words[max(at - 2, 0) : at]
    ]
