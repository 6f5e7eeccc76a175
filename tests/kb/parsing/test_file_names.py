import pytest

from kb.parsing.file_names import missing_files


@pytest.mark.parametrize(
    ("stderr", "names"),
    [
        ("Cannot read in/a.tsv: No such file or directory at /srv/fit.pl line 3.", ["in/a.tsv"]),
        ("Cannot read in/a.tsv: No such file or directory at ./fit.pl line 3, <IN> line 9.", ["in/a.tsv"]),
        ("No such file or directory at ./fit.pl line 3.", []),
        ("Cannot write out/a.tsv: No such file or directory at ./fit.pl line 3.", []),
        ("Can't create out/a.tsv: No such file or directory at ./fit.pl line 3.", []),
    ],
)
def test_neither_the_script_that_died_nor_a_file_to_write_is_a_missing_input(stderr, names):
    assert [file.name for file in missing_files(stderr) if not file.is_output] == names
