"""What keeps large pastes quick and small must not change an answer."""

import pytest

from kb.correlate import lifecycle
from kb.detect import examine, signatures
from kb.detect.examine import Examiner
from kb.parsing.tokens import Token, words_and_values
from tests.joblogs import classic, held, life, released, started, submitted
from tests.pastes import EXAMPLES, INPUT_MISSING


@pytest.mark.parametrize("name", ["mail.txt", "held-job.log"])
def test_batches_and_forgetting_leave_the_answer_alone(stock, monkeypatch, name):
    paste = (EXAMPLES / name).read_text() * 3
    usual = stock.diagnose(paste)
    monkeypatch.setattr(signatures, "_BATCH", 0)
    for limit in ("_MOST_SHAPES", "_MOST_TOKENIZED", "_MOST_WORDS"):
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


def test_the_life_of_a_looping_job_is_read_once(stock, monkeypatch):
    read, settled = [], lifecycle._settled
    monkeypatch.setattr(lifecycle, "_settled", lambda job: read.append(job.id) or settled(job))
    diagnosis = stock.diagnose(classic(life("7.0", submitted(), *[started(), held(), released()] * 20)))
    assert diagnosis.matches
    assert 1 <= len(read) <= 2


def test_compact_tokens_read_like_a_list():
    words, values = words_and_values("spool /a/b full")
    assert list(words) == [Token("spool", 0, 5), Token("full", 11, 15)]
    assert (words[-1], list(words[:1]), list(values)) == (words[1], [words[0]], [Token("<path>", 6, 10)])
