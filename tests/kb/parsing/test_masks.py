"""The short cuts and quick tests around the table of rules change nothing that it finds."""

import random
import re

from kb.parsing import masks
from tests.lab import recording

WITHOUT_SHORT_CUTS = re.compile(masks._any_of((*masks.CODES, *masks.VALUES, *masks.WORDS)))
SAME_RULE = {"plain": "word", "name": "dotted", "small": "n"}
PIECES = (
    *("a", "Job", "file", "x", "xxx", "*", "7", "42", "2026", "192", "fe80", "c0000005", "root", "T", "C", "é"),
    *("slot1", "vm2", "glidein", "errno", "status", "Code", "failed", "to", "held", "http", "exit", "of"),
    *" .:/\\@-_+~<>[]()=,'",
    *(" ", ".", ":", "://", "::", "\\r'", "..."),
)


def differences(texts):
    def found(pattern, text):
        return [(one.span(), SAME_RULE.get(one.lastgroup, one.lastgroup)) for one in pattern.finditer(text)]

    return [text for text in texts if found(masks.PATTERN, text) != found(WITHOUT_SHORT_CUTS, text)]


def test_on_what_real_pools_printed():
    texts = (text for path in sorted(recording.FOLDER.glob("*/*.txt.gz")) for text in recording.load(path).values())
    lines = {re.sub(r"\d", "0", line): line for text in texts for line in text.splitlines()}
    assert len(lines) > 1000
    assert differences(lines.values()) == []


def test_on_pieces_of_values_in_any_order():
    chance = random.Random(1)
    assert differences("".join(chance.choices(PIECES, k=chance.randrange(1, 9))) for _ in range(30_000)) == []
