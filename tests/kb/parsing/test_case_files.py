import pytest

from kb import KnowledgeBase
from kb.errors import InvalidCase
from kb.parsing.case_files import dump_yaml, read_entry

GOOD = "id: a-fault\ntitle: T\ncause: C\nfix: [F]\nsignatures: [quorum ledger rejected the voucher]\n"


def multiplied(form):
    """Ten lines that stand for a billion values."""
    lines = (f"a{level}: &a{level} " + form.format(", ".join([f"*a{level - 1}"] * 10)) for level in range(1, 10))
    return "\n".join(["a0: &a0 {x: y}", *lines, ""])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (GOOD + "versions: 8.10", "versions: expected text, found a number; put it in quotes"),
        (GOOD + "relayed_signatures:\n  - ERROR: x", "relayed_signatures, item 1: expected text, found a mapping"),
        (GOOD + "kind: reason", "kind: 'reason' is not one of cause, symptom, harmless"),
        (GOOD + "fixes: [F]", "'fixes' is not a field"),
        (GOOD + "title: Again", "line 6: not valid YAML: title is given twice"),
        (GOOD + "general: 'yes'", "general: expected true or false"),
        (GOOD + "sources: [a thread]", "sources, item 1: expected a title"),
        (GOOD.replace("a-fault", "A Fault"), "id: 'A Fault' is not an id"),
        (GOOD.replace("[F]", "F"), "fix: expected a list"),
        (GOOD.replace("cause: C\n", ""), "cause: is missing"),
        ("id: a-fault\ntitle: T\ncause: C\nfix: [F]", "signatures: is missing"),
        ("id: [unclosed", "not valid YAML"),
        ("id: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("id: " + "[" * 50_000, "nest"),
        (multiplied("[{}]") + "*a9 : x", "aliases"),
        (multiplied("{{<<: [{}]}}"), "aliases"),
        ("fix: &itself [*itself]", "aliases"),
        ("[a, list]: as a name", "must be a word"),
        ("- a list", "expected the fields of a case"),
        ("", "is empty"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_file_is_named_with_its_field(tmp_path, text, problem):
    path = tmp_path / "broken.yaml"
    path.write_text(text)
    with pytest.raises(InvalidCase) as error:
        read_entry(path)
    assert str(error.value).startswith(str(path))
    assert problem in str(error.value)


def test_an_entry_survives_being_written_and_read(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(GOOD + "versions: '8.10'\nrelayed_signatures: [\"ERROR: x\\n# y\"]\nadvice: 'no'\n")
    entry = read_entry(path)
    path.write_text(dump_yaml(entry.to_dict()))
    assert read_entry(path) == entry
    assert (entry.case.versions, entry.case.basis, entry.advice) == ("8.10", "reported", "no")


def test_an_ordinary_alias_and_a_name_in_capitals_are_read(tmp_path, db):
    (tmp_path / "CASE.YAML").write_text("{id: a, title: &same Twice, cause: *same, fix: [F], signatures: [x y]}")
    assert KnowledgeBase(db, [tmp_path]).case("a").cause == "Twice"
