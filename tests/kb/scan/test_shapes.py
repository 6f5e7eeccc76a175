"""A mask changes no word that the engine sees."""

import pytest

from kb.parsing import masks
from kb.parsing.tokens import is_value, tokenize
from kb.scan.shapes import masked, masked_with_shapes, positions_of, shapes_of
from tests.kb.scan.site import GONE, counts, held, record
from tests.lab import recording

ID, OTHER_ID = "550e8400-e29b-41d4-a716-446655440000", "6BA7B810-9DAD-11D1-80B4-00C04FD430C8"


def words(text):
    return [token.text for token in tokenize(text) if not is_value(token.text)]


def after_masking(text):
    return masked(text.encode()).decode()


@pytest.mark.parametrize(
    "value",
    [
        "/data/{}/out.root",
        "results/{}/out.root",
        "osdf:///pool/ada/{}.tar",
        "https://example.org/{}/a.zip",
        "{}",
        "/scratch/{}/_condor_stdout",
        "/home/ada/{}/bin/python3.11",
        "/cvmfs/sw.example.org/{}/setup.sh",
        "/srv/{}/tokens.d/pool",
        "C:\\condor\\execute\\{}\\out.root",
        "{:.8}",
    ],
)
def test_values_that_differ_get_one_stand_in_and_telling_names_stay(value):
    one, other = (f"Cannot open {value.format(name)}: (errno 2)" for name in (ID, OTHER_ID))
    assert after_masking(one) == after_masking(other)
    assert words(after_masking(one)) == words(one)


def test_no_word_of_any_signature_is_masked(stock):
    for signature in (text for case in stock.cases() for text in (*case.signatures, *case.relayed_signatures)):
        if "/" in signature:
            assert words(after_masking(signature)) == words(signature), signature


def test_no_word_of_a_real_daemon_log_is_masked():
    texts = (recording.load(path).get("StarterLog.slot1_1", "") for path in sorted(recording.FOLDER.glob("*/*"))[::10])
    lines = {line[18:] for text in texts for line in text.split("\n") if "/" in line[18:]}
    assert len(lines) > 50
    assert [line for line in lines if words(after_masking(line)) != words(line)] == []


def test_each_hint_is_part_of_a_telling_name():
    assert [hint for hint in masks.TELLING_HINTS if hint not in masks.TELLING_NAME.pattern.replace("\\", "")] == []


def test_jobs_with_paths_of_their_own_keep_their_values(site):
    log = "".join(held(f"1.{n}", f"{GONE.replace('a.dat', 'x' * n)} on slot1@wn{n}.example.org") for n in range(1, 4))
    (group,) = site.scan(log)["groups"]
    assert (group["jobs"], list(group["hosts"])) == (["1.1", "1.2", "1.3"], [f"wn{n}.example.org" for n in (1, 2, 3)])


def test_a_host_with_a_hash_in_its_name_keeps_it(site):
    report = site.scan("".join(record(f"Error from slot1@vm-{name}: {GONE}") for name in (ID, OTHER_ID)))
    assert (counts(report), list(report["groups"][0]["hosts"])) == ([("gizmo-gone", 2)], [f"vm-{ID}", f"vm-{OTHER_ID}"])


def test_a_shape_has_no_lengths_of_numbers_but_keeps_a_windows_status():
    numbers = [b"7", b"123456789", b"1773478800", b"1773478801", b"3221225477", b"3221225781", b"C0000005", b"C0000135"]
    shapes = [shape for _, shape in masked_with_shapes([b"left\n" + number for number in numbers])]
    assert [shapes.index(shape) for shape in shapes] == [0, 0, 2, 2, 4, 5, 6, 7]


def test_a_shape_keeps_the_exit_status_that_ends_a_text():
    texts = [b"7", b"STATUS 0", b"STATUS 100", b"STATUS 112", b"status=1", b"status=2", b"on campus 1", b"on campus 22"]
    texts += [b"status 1000", b"status 2000", b"status 1 again", b"status 2 again"]
    shapes = [shape for _, shape in masked_with_shapes(texts)]
    assert [shapes.index(shape) for shape in shapes] == [0, 1, 2, 3, 4, 5, 6, 6, 8, 8, 10, 10]


def test_only_the_random_part_of_a_sockets_name_is_left_out():
    data = b"startd_42_06d0\nstartd_7_fade\nstartd_7_fair\nstartd_x_fade\nstartd_x_06d0\n"
    ends = positions_of(b"\n", data)
    shapes = list(shapes_of(data, ends, ends, with_sockets=False))
    assert [shapes.index(shape) for shape in shapes] == [0, 0, 2, 3, 4]
