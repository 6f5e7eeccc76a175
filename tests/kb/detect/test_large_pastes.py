"""What keeps large pastes quick and small must not change an answer."""

import random

import pytest

from kb.correlate import lifecycle
from kb.correlate.causes import Fault
from kb.detect import examine, signatures
from kb.detect.align import Passage
from kb.detect.examine import Examiner
from kb.detect.finding import Finding, TokenSpan
from kb.model.classad import Attribute, ClassAd
from kb.parsing.tokens import Token, words_and_values
from tests.joblogs import classic, held, life, released, started, submitted
from tests.pastes import EXAMPLES, INPUT_MISSING


@pytest.mark.parametrize("name", ["mail.txt", "held-job.log"])
def test_batches_and_forgetting_leave_the_answer_alone(stock, monkeypatch, name):
    paste = (EXAMPLES / name).read_text() * 3
    usual = stock.diagnose(paste)
    monkeypatch.setattr(signatures, "_BATCH", 0)
    for limit in ("_MOST_SHAPES", "_MOST_TOKENIZED", "_MOST_WORDS", "_MOST_CHARACTERS"):
        monkeypatch.setattr(examine, limit, 1)
    examine._CACHES.clear()
    assert usual.matches
    assert stock.diagnose(paste) == usual


def test_another_path_is_not_aligned_again_but_another_code_is(stock):
    def hits(path, error="(errno 2) No such file or directory"):
        reason = INPUT_MISSING.partition("reading from file")[0] + f"reading from file {path}: {error}"
        return Examiner(stock._layers.current()).examine(reason).hits

    first = hits("/data/0f8fad5b-d9cb-469f/a.root")
    assert first
    assert hits("/scratch/b.txt") is first
    assert hits("/scratch/b.txt", "(errno 13) Permission denied") != first


def test_words_that_no_signature_has_are_not_aligned_again_but_a_misspelt_or_cut_one_is(stock):
    def hits(text):
        return Examiner(stock._layers.current()).examine(f"Job has gone over memory limit of 9 {text}").hits

    assert hits("walrus quince")
    assert hits("walrus quince") is hits("yurt zebra")
    assert hits("megabytse quince") != hits("walrus quince")
    assert hits("megaby") != hits("walrus")


def test_candidates_that_are_ruled_out_would_not_have_been_hits(stock, monkeypatch):
    """Each signature's words, with some left out, misspelt, or cut off."""
    catalog, chance = stock._layers.current(), random.Random(1)
    texts = []
    for signature in chance.sample([one for case in stock.cases() for one in case.signatures], 300):
        words = [word[:-1] if chance.random() < 0.2 else word for word in signature.split() if chance.random() < 0.9]
        texts += [text := " ".join(words), text[: len(text) * 3 // 4]]

    def all_hits():
        examine._CACHES.clear()
        return [set(Examiner(catalog).examine(text).hits) for text in texts]

    usual, query = all_hits(), Passage.query
    monkeypatch.setattr(Passage, "query", lambda *given: query(*given)._replace(least_presence=0, most=10_000))
    assert sum(map(bool, usual)) > 200
    assert all_hits() == usual


def test_a_large_paste_is_not_remembered_after_the_next(stock, monkeypatch):
    monkeypatch.setattr(examine, "_MOST_CHARACTERS", 100)
    catalog = stock._layers.current()
    examine._CACHES.clear()
    short = Examiner(catalog).examine("Job 1.0 is held")
    assert Examiner(catalog).examine("Job 2.0 is held") is short
    Examiner(catalog).examine("held " * 50)
    assert Examiner(catalog).examine("Job 2.0 is held") is not short


def test_the_life_of_a_looping_job_is_read_once(stock, monkeypatch):
    read, settled = [], lifecycle._settled
    monkeypatch.setattr(lifecycle, "_settled", lambda job: read.append(job.id) or settled(job))
    diagnosis = stock.diagnose(classic(life("7.0", submitted(), *[started(), held(), released()] * 20)))
    assert diagnosis.matches
    assert 1 <= len(read) <= 2


def test_ads_share_short_attributes_and_keep_their_own_lines():
    def attributes(line):
        return [Attribute(name, "x" * size, "-", line + size) for name, size in [("Cmd", 50), ("Env", 4000)]]

    first, second = ClassAd(attributes(10)), ClassAd(attributes(70))
    assert (list(first), list(second)) == (attributes(10), attributes(70))
    assert first.get("cmd").expression is second.get("cmd").expression
    assert first.get("env").expression is not second.get("env").expression


@pytest.mark.parametrize(("count", "is_kept"), [(2, False), (1000, True)])
def test_only_a_large_fault_keeps_the_list_of_its_messages(stock, count, is_kept):
    case = stock.case("job-held")
    fault = Fault(case, [Finding(case, 1.0, 20.0, spans=(TokenSpan(-at, (0,)),)) for at in range(count)])
    assert fault.places == list(range(1 - count, 1))
    assert (fault.places is fault.places) == is_kept


def test_compact_tokens_read_like_a_list():
    words, values = words_and_values("spool /a/b full")
    assert list(words) == [Token("spool", 0, 5), Token("full", 11, 15)]
    assert (words[-1], list(words[:1]), list(values)) == (words[1], [words[0]], [Token("<path>", 6, 10)])
