"""The query path does without scikit-learn, so these hold its scores to scikit-learn's own."""

import numpy as np
import pytest

from kb.index.catalog import Catalog
from kb.index.segment import Record, Segment
from kb.index.signature import compile_case
from kb.index.weights import fit_vectorizer, fit_weights


@pytest.fixture(scope="module")
def corpus(stock):
    signatures = [signature for case in stock.cases()[:80] for signature in compile_case(case)]
    phrases = [phrase for signature in signatures for phrase in signature.phrases]
    documents = [list(phrase.words) for phrase in phrases]
    weights = fit_weights(documents)
    segment = Segment.build([Record("", "", None, [signature]) for signature in signatures], weights)
    queries = [set(first + second) for first, second in zip(documents[::20], documents[7::20], strict=False)]
    return phrases, fit_vectorizer(documents), weights, segment, queries


def test_cosine_and_coverage_are_scikit_learns_for_known_words(corpus):
    phrases, vectorizer, weights, segment, queries = corpus
    matrix = vectorizer.transform([phrase.words for phrase in phrases]).toarray()
    assert len(queries) > 10
    for query in queries:
        vector = vectorizer.transform([query]).toarray()[0]
        cosines = [Catalog(weights, []).cosine(query, phrase) for phrase in phrases]
        np.testing.assert_allclose(cosines, matrix @ vector, atol=1e-9)
        np.testing.assert_allclose(segment.coverage(query), matrix**2 @ (vector > 0), atol=1e-5)


def test_unseen_words_lower_the_cosine(corpus):
    phrases, _, weights, *_ = corpus
    catalog, words = Catalog(weights, []), set(phrases[0].words)
    assert catalog.cosine(words, phrases[0]) == pytest.approx(1)
    assert catalog.cosine(words | {"walrus", "yurt", "quince"}, phrases[0]) < 0.9


def test_a_segment_survives_its_file_and_damage_is_noticed(corpus):
    *_, segment, queries = corpus
    data = segment.to_bytes()
    again = Segment.from_bytes(data)
    assert list(again.coverage(queries[0])) == list(segment.coverage(queries[0]))
    assert again.record(3) == segment.record(3)
    assert [Segment.from_bytes(bad) for bad in (b"", data[:-1], data[:50] + b"?" + data[51:])] == [None] * 3
