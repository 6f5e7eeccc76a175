"""Off-the-shelf retrieval over the same cases: the whole paste against each case's signatures."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import bm25s
from sklearn.feature_extraction.text import TfidfVectorizer

from kb import Case

Scorer = Callable[[str], Any]  # a score for each case


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z_]{2,}", text.lower())


def _document(case: Case) -> list[str]:
    return _words(" ".join([*case.signatures, *case.relayed_signatures]))


def plain_tfidf(cases: Sequence[Case]) -> Scorer:
    vectorizer = TfidfVectorizer(analyzer=list, sublinear_tf=True)
    matrix = vectorizer.fit_transform(map(_document, cases))
    return lambda text: (matrix @ vectorizer.transform([_words(text)]).T).toarray().ravel()


def bm25(cases: Sequence[Case]) -> Scorer:
    retriever = bm25s.BM25()
    retriever.index([_document(case) for case in cases], show_progress=False)
    return lambda text: retriever.get_scores(sorted(set(_words(text))) or ["none"])
