import pytest

from ingest.importer import import_mail
from kb.review.drafts import Drafts
from tests.ingest.mails import mbox


@pytest.fixture
def drafts(knowledge):
    return Drafts(knowledge._layers)


@pytest.fixture
def ingest(knowledge, tmp_path):
    """Import these messages as one mbox."""

    def run(*messages):
        (tmp_path / "list.mbox").write_bytes(mbox(messages))
        return import_mail(knowledge._layers, [tmp_path / "list.mbox"])

    return run
