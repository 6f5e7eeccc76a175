import pytest

from kb.detect.align import Passage, WeightedPhrase
from kb.detect.finding import CONFIDENT, POSSIBLE
from kb.index.signature import compile_signature
from kb.model.case import Entry
from kb.parsing.tokens import is_value, tokenize


@pytest.fixture
def align(stock):
    def aligned(signature, message):
        words = [token.text for token in tokenize(message) if not is_value(token.text)]
        catalog = stock._layers.current().with_entries([Entry("made-up", signatures=(signature,))])
        phrase = WeightedPhrase(compile_signature(signature).phrases[0], catalog.weights)
        return Passage(words, catalog).align(phrase, 0.3)

    return aligned


@pytest.mark.parametrize(
    ("signature", "message"),
    [
        ("child failed because it failed to register itself", "child failed because it failed to regsiter itself"),
        ("Can't open spool directory", "wrapper: Unable to open the spool directory, giving up"),
        ("node ... has no parent", "node a b c d e f g has no parent"),
        ("reading from /a/b: (errno 2)", "reading from YOUR FILE: No such file or directory"),
        ("gone over memory limit of 5 megabytes and was stopped", "gone over memory limit of 9 megaby"),
    ],
)
def test_the_same_message_is_confident(align, signature, message):
    best = align(signature, message)[0]
    assert (best.score >= CONFIDENT, best.veto) == (True, None)


@pytest.mark.parametrize(
    ("signature", "message", "veto"),
    [
        ("open spool log (errno 2)", "open spool log (errno 13)", "errno=EACCES where the signature has errno=ENOENT"),
        (
            "shadow exited with status 112",
            "shadow exited with status 100",
            "status=100 where the signature has status=112",
        ),
        (
            "open ... (errno 2)",
            "open a (errno 13), read b (errno 2)",
            "errno=EACCES where the signature has errno=ENOENT",
        ),
        ("cannot rotate log /a/job_queue.log", "cannot rotate log /a/other.log", "no job_queue.log"),
        (
            "proxy delegation to starter failed",
            "proxy delegation to starter done",
            "none of the words that say what went wrong",
        ),
        ("claim lease renewed by schedd", "claim lease not renewed by schedd", "a negation that the signature lacks"),
    ],
)
def test_a_conflict_vetoes(align, signature, message, veto):
    assert align(signature, message)[0].veto == veto


def test_a_replaced_telling_word_is_only_possible(align):
    wording = "required authentication with the collector failed while using method {} for this session"
    assert POSSIBLE < align(wording.format("MUNGE"), wording.format("FS"))[0].score < CONFIDENT


def test_unseen_words_count_against_a_match(align):
    assert align("spool directory missing", "spool zebra quince directory walrus yurt missing")[0].score < POSSIBLE


def test_every_occurrence_is_found(align):
    assert [one.positions for one in align("spool missing", "spool missing, spool missing")] == [(0, 1), (2, 3)]
