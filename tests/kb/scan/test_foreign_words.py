"""Texts that differ only in names and lengths of numbers go through the engine once, and keep their own words."""

import re

import pytest

from kb.parsing import masks
from kb.scan.cache import TemplateCache
from kb.scan.foreign_words import ForeignWords
from tests.kb.scan.site import GONE, STALLED, counts, record

NAMES = ["quibbly", "zorp", "wumpus7", "kvetch_bot"]


@pytest.fixture
def learnt(monkeypatch):
    texts, learn = [], TemplateCache.learn
    monkeypatch.setattr(TemplateCache, "learn", lambda self, raw, *rest: texts.append(raw) or learn(self, raw, *rest))
    return texts


def test_rows_of_many_users_nodes_and_paths_are_learnt_once(site, learnt):
    rows = [
        f"{10**n + 2}.{n * 70:<3}   {name:14} 3/14 09:00 Error from slot1_{n}@{name}-n{n}.example.org: "
        + GONE.replace("/srv/a.dat", f"\\/srv\\/{name}\\/a.dat")
        + "\n"
        for n, name in enumerate(NAMES)
    ]
    (group,) = site.scan("".join(rows))["groups"]
    assert (group["case"], group["jobs"]) == ("gizmo-gone", ["3.0", "12.70", "102.140", "1002.210"])
    assert set(group["users"]) == set(NAMES)
    assert set(group["hosts"]) == {f"{name}-n{n}.example.org" for n, name in enumerate(NAMES)}
    assert len(learnt) == 1


def test_a_number_that_once_equals_a_code_does_not_stay_one(site, learnt):
    assert site.counts("".join(record(f"Try {n}: {GONE}") for n in range(2, 40))) == [("gizmo-gone", 38)]
    assert len(learnt) == 2


def test_each_unexplained_error_has_the_group_that_it_would_have_alone(site, learnt):
    lines = [record(f"ERROR: {{{name}}} refused {name} and {other}s") for name in NAMES[:3] for other in NAMES[:2]]
    together = site.scan("".join(lines))
    assert len(learnt) == 2  # with the same word throughout, and with two
    assert sorted(group["title"] for group in together["groups"]) == sorted(line[18:-1] for line in lines)
    assert counts(site.merge(together, *map(site.scan, lines))) == [(None, 2)] * len(lines)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (STALLED.replace("conveyor", "{}"), "conveyor"),
        (STALLED.replace("conveyor", "{}"), "convyeor"),
        ("Marmalade supervisor gave up on {}", "everyt"),
    ],
)
def test_a_signatures_word_is_not_foreign_even_misspelt_or_cut_short(site, text, word):
    def matches(*words):
        groups = site.scan("".join(record(text.format(one)) for one in words))["groups"]
        return sum(group["count"] - group["possible"] for group in groups if group["case"])

    assert (matches("quibbly"), matches("quibbly", word), matches(word, "quibbly")) == (0, 1, 1)


@pytest.mark.parametrize("word", ["unreachable", "quibbleerror", "unable to", "couldnt", "exitcode 7"])
def test_an_alarming_word_is_not_foreign(site, word):
    calm = re.sub("^[a-z]+", "quibbly", word)
    assert site.counts(record(f"Wombat {calm} zorp") + record(f"Wombat {word} zorp")) == [(None, 1)]


def test_no_word_that_introduces_a_code_is_foreign(catalog):
    sought = {
        word for rule in masks.CODES for word in re.findall(r"[a-z]{3,}", re.sub(r"\\.|[A-Z]\w+", " ", rule.pattern))
    }
    assert len(sought) > 15
    assert [word for word in sought if ForeignWords(catalog).token_of(word.encode())] == []
