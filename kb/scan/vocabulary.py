"""Which words are foreign: no signature has them, even misspelt or cut short, and no parser looks for them.

The engine treats all foreign words alike. So texts that differ only in those, such as the names of users and nodes,
get the same findings.
"""

import re
from collections import defaultdict
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kb.detect.alarms import is_alarming
from kb.index.catalog import Catalog
from kb.parsing import errno, masks
from kb.parsing.tokens import words_and_values
from kb.patterns import regex
from kb.tables import read_table

# A word in lower case, unless it is part of an escape, a tag, a path, a domain, a scheme or a contraction.
CANDIDATE = regex(rb"(?<![\w\x80-\xff\\&<\[/.])(\d*+[a-z]\w++)(?![\x80-\xff]|'t|://)")
_PADDING = regex(b"   +")
_LETTERS = regex("[a-z_]{3,}")
_MOST_REMEMBERED = 50_000  # words
_START, _END = 2, 3  # letters. One slip in a word that may be misspelt leaves its start or its end as it was.


class Vocabulary:
    def __init__(self, catalog: Catalog) -> None:
        lists, signs = read_table("words"), read_table("signs")
        wordings = " ".join(wording for error in errno.ERRNOS for wording in error.wordings)
        sought = f"{lists['alarming_pairs']} {lists['negations']} {lists['keywords']} {wordings} {signs}"
        self._keywords = frozenset(_LETTERS.findall(sought.lower()))
        self._known = catalog.words | set(words_and_values(lists["alarming_pairs"])[0].texts)
        self._alike: dict[str, list[str]] = defaultdict(list)
        for word in filter(str.isalpha, self._known):
            self._alike[word[:_START]].append(word)
            self._alike[word[-_END:]].append(word)
        quoted = (text.lower() for case in catalog.with_conditions for text in str(case.when).split('"')[1::2])
        parts = [
            *re.findall(r"\w{5,}", masks.TELLING_NAME.pattern),
            *signs["htcondor_in_any_case"],
            *_LETTERS.findall(" ".join(quoted)),
        ]
        self._keyword_part = re.compile(f"^(?:{'|'.join(lists['keyword_starts'].split())})|{'|'.join(parts)}")
        self.foreign_token = lru_cache(_MOST_REMEMBERED)(self._foreign_token)

    def pattern_of(self, shape: bytes) -> bytes:
        """The shape without padding, and with a number for each foreign word. Equal words get equal numbers."""
        parts, stand_ins = CANDIDATE.split(_PADDING.sub(b"  ", shape)), dict[str, bytes]()
        parts[1::2] = [
            stand_ins.setdefault(token, b"\0%d" % len(stand_ins)) if (token := self.foreign_token(word)) else word
            for word in parts[1::2]
        ]
        return b"".join(parts)

    def _foreign_token(self, word: bytes) -> str:
        """The word as the engine sees it, if it is foreign; or else nothing."""
        text = word.decode()
        if text in self._keywords or self._keyword_part.search(text.lower()):
            return ""
        tokens = words_and_values(text)[0].texts
        if len(tokens) != 1 or (token := tokens[0]) in self._known or is_alarming(token) or not token[0].isalnum():
            return ""
        same_start, same_end = self._alike.get(token[:_START], []), self._alike.get(token[-_END:], [])
        is_cut_short = any(other.startswith(token) for other in same_start)
        is_misspelt = len(token) > 4 and process.extractOne(
            token, same_start + same_end, scorer=OSA.distance, score_cutoff=1
        )
        return "" if is_cut_short or is_misspelt else token
