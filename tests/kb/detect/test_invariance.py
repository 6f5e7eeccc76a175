"""Seeded properties: how a log was pasted, and its masked values, never change the answer."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.errors import BadInput
from kb.parsing.repair import split_lines
from tests import manglers
from tests.pastes import PASTES, outcome


@pytest.mark.parametrize("mangle", manglers.MANGLERS, ids=lambda mangle: mangle.__name__)
@pytest.mark.parametrize("name", PASTES)
def test_a_mangled_paste_gets_the_plain_answer(stock, name, mangle):
    text, *expected = PASTES[name]
    for seed in range(3):
        assert outcome(stock.diagnose(mangle(text, random.Random(seed)))) == tuple(expected)


@pytest.mark.parametrize("seed", range(20))
def test_manglings_stack(stock, seed):
    chance = random.Random(seed)
    stages = [
        [manglers.other_values, manglers.redacted],
        [manglers.wrapped, manglers.glued, manglers.editor_numbers],
        [manglers.quoted, manglers.mailed, manglers.coloured],
        [manglers.html_entities, manglers.no_break_spaces, manglers.windows_line_ends, manglers.fenced],
    ]
    for text, *expected in PASTES.values():
        for stage in stages:
            text = chance.choice(stage)(text, chance)
        assert outcome(stock.diagnose(text)) == tuple(expected), text


@pytest.mark.parametrize("mangle", manglers.MANGLERS, ids=lambda mangle: mangle.__name__)
def test_evidence_points_at_the_lines_as_given(stock, mangle):
    text = mangle(PASTES["procd mail"][0], random.Random(1))
    evidence = stock.diagnose(text).matches[0].evidence[0]
    assert "mkfifo" in "\n".join(split_lines(text)[evidence.line - 1 : evidence.end_line])
    assert "mkfifo" in evidence.text


PIECES = [
    *" ".join(text for text, *_ in PASTES.values()).split(),
    "\n",
    "\r",
    "\\n",
    "...",
    "errno=",
    "Code ",
    '"',
    "٣",
]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=60), st.sampled_from([" ", "", "\n"]))
def test_any_text_gets_an_answer_with_evidence_inside_it(stock, pieces, separator):
    text = separator.join(pieces)
    with contextlib.suppress(BadInput):
        diagnosis = stock.diagnose(text)
        spans = [*diagnosis.unexplained, *(span for match in diagnosis.matches for span in match.evidence)]
        assert all(1 <= span.line <= span.end_line <= len(split_lines(text)) for span in spans)
