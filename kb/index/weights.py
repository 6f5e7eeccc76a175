"""How much each word tells: its inverse document frequency among the stock cases.

The weights come from the stock cases alone. Adding a case then costs no refit, and shifts no other case's score.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kb.parsing.tokens import is_code, is_name
from kb.tables import read_table

if TYPE_CHECKING:
    from sklearn.feature_extraction.text import TfidfVectorizer

_SMALL_WORDS = frozenset(read_table("words")["small"].split())
TELLING_WEIGHT = 5.5  # of a word that about one case in a hundred uses
_SMALL_WEIGHT = 1.5
_LEAST_CODE_WEIGHT = 5.0


class Weights(dict[str, float]):
    """A word that the stock cases never use weighs as much as the rarest that they do."""

    def __init__(self, known: dict[str, float]) -> None:
        super().__init__(known)
        self.unseen = max(known.values(), default=7.0)

    def __missing__(self, word: str) -> float:
        return self.unseen


def fit_vectorizer(documents: Iterable[list[str]]) -> "TfidfVectorizer":
    from sklearn.feature_extraction.text import TfidfVectorizer  # too slow to import on the query path

    vectorizer = TfidfVectorizer(analyzer=list, binary=True).fit(documents)
    vectorizer.idf_[:] = [
        _adjusted(word, idf) for word, idf in zip(vectorizer.get_feature_names_out(), vectorizer.idf_, strict=True)
    ]
    return vectorizer


def fit_weights(documents: Iterable[list[str]]) -> Weights:
    vectorizer = fit_vectorizer(documents)
    return Weights(dict(zip(vectorizer.get_feature_names_out(), map(float, vectorizer.idf_), strict=True)))


def _adjusted(word: str, idf: float) -> float:
    if word in _SMALL_WORDS:
        return _SMALL_WEIGHT
    return round(max(idf, _LEAST_CODE_WEIGHT) if is_code(word) or is_name(word) else idf, 3)
