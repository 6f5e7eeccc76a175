"""A log that is safe to share, and that still gets the same diagnosis."""

from collections.abc import Callable
from functools import cache, partial

from kb.index.stock import load_stock
from kb.parsing.repair import mend_hard_wraps
from kb.parsing.tokens import tokenize
from kb.parsing.unescaped import UnescapedText, apply_edits
from kb.privacy.environment import remove_environment_values
from kb.privacy.names import cuts_address, find_names
from kb.privacy.policies import ANSWERS
from kb.privacy.stand_ins import StandIns


def redact(text: str) -> str:
    """The same text, line for line, with stand-ins for people and machines, and no secrets or environment values."""
    text = remove_environment_values(ANSWERS.clean(_with_whole_words(text)))
    legible = UnescapedText(text, urls=True, is_cut=partial(cuts_address, text))
    stand_ins = StandIns(legible.text)
    names = find_names(legible.text, _vocabulary())
    return apply_edits(text, [legible.edit(name.start, name.end, stand_ins.of(name.kind, name.key)) for name in names])


def _with_whole_words(text: str) -> str:
    """A name that a terminal cut in two would be missed, and stand-ins would hide from `match` where the cuts were."""
    lines = text.split("\n")
    mended = mend_hard_wraps([line.rstrip("\r") for line in lines])
    return "\n".join(new + old[len(old.rstrip("\r")) :] for new, old in zip(mended, lines, strict=True))


@cache
def _vocabulary() -> Callable[[str], bool]:
    """Whether HTCondor's messages use a word. A machine called `submit` must not take that word out of them."""
    known = load_stock().header["weights_by_word"]
    return lambda word: all(token.text in known for token in tokenize(word.lower()))
