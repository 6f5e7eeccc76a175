"""Which words are foreign: no signature has them, even misspelt or cut short, and no parser looks for them.

The engine treats all foreign words alike. So texts that differ only in those, such as the names of users and nodes,
get the same findings.
"""

import re
from functools import lru_cache

from kb.detect.alarms import is_alarming
from kb.detect.align import is_foreign
from kb.index.catalog import Catalog
from kb.parsing import errno, masks
from kb.parsing.tokens import word_token, words_and_values
from kb.patterns import regex
from kb.tables import read_table

# A word in lower case, unless it is part of an escape, a tag, a path, a domain, a slot, a scheme or a contraction.
CANDIDATE = regex(rb"(?<![\w\x80-\xff\\&<\[/.])(?!(?:slot|vm|glidein)[\w.-]*+@)(\d*+[a-z]\w++)(?![\x80-\xff]|'t|://)")
_PADDING = regex(b"   +")
_LETTERS = regex("[a-z_]{3,}")
_MOST_REMEMBERED = 20_000  # words
_word_token = word_token.__wrapped__  # `token_of` has a cache of its own


class ForeignWords:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        lists, signs = read_table("words"), read_table("signs")
        wordings = [wording for error in errno.ERRNOS for wording in error.wordings]
        sought = f"{lists['keywords']} {lists['negations']} {lists['alarming_pairs']} {wordings} {signs}"
        self._keywords = frozenset(map(word_token, _LETTERS.findall(sought.lower())))
        in_conditions = (text for case in catalog.with_conditions for text in str(case.when).split('"')[1::2])
        parts = [  # which count inside a longer word too
            "xxx",  # in place of an id
            *re.findall(r"\w{5,}", masks.TELLING_NAME.pattern),
            *(pattern.removeprefix(r"\b") for pattern in signs["htcondor_in_any_case"]),
            *_LETTERS.findall(" ".join(in_conditions).lower()),
        ]
        self._keyword_part = re.compile("|".join(parts))
        self._starts, self._ends = catalog.starts_and_ends
        self.token_of = lru_cache(_MOST_REMEMBERED)(self._token_of)

    def pattern_of(self, shape: bytes) -> bytes:
        """The shape without padding, and with a number for each foreign word. Equal words get equal numbers."""
        parts = CANDIDATE.split(_PADDING.sub(b"  ", shape))
        tokens = list(map(self.token_of, parts[1::2]))
        for at, token in enumerate(tokens):
            if token:
                parts[2 * at + 1] = b"\0%d" % tokens.index(token)
        return b"".join(parts)

    def _token_of(self, word: bytes) -> str:
        """The word as the engine sees it, if it is foreign; or else nothing."""
        text, catalog = word.decode(), self._catalog
        token = _word_token(text) if text.isalpha() else _only_token(text)
        if not token or token in self._keywords or is_alarming(token) or self._keyword_part.search(text.lower()):
            return ""
        if token.isalpha() and token[:3] not in self._starts and token[-3:] not in self._ends:
            return token  # as most are, and then the look-ups below would take longer than all else
        return token if token != "<id>" and is_foreign(token, catalog) and not catalog.beginning_with(token) else ""


def _only_token(text: str) -> str:
    words, values = words_and_values(text)
    return words.texts[0] if len(words) == 1 and not values else ""
