"""A case file of release 1.1 keeps opening whole."""

from pathlib import Path

import yaml

from kb import KnowledgeBase

FOLDER = Path(__file__).parents[2] / "fixtures" / "1.1"


def test_each_field_is_kept(db):
    written = yaml.safe_load((FOLDER / "ledger-closed.yaml").read_text())
    read = KnowledgeBase(db, [FOLDER]).case("ledger-shut").to_dict()
    assert {name: read[name] for name in written} == written
