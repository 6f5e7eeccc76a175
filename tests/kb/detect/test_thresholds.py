"""Each threshold and special rule of the matcher, from both sides, on made-up cases whose words have known weights."""

from kb import Case
from kb.analyze import diagnose
from kb.index.catalog import Catalog
from kb.index.layer import LayerIndex
from kb.index.segment import Record, Segment
from kb.index.signature import compile_signature
from kb.index.weights import Weights
from kb.model.case import Entry
from tests.pastes import held

WORDS = {
    2: "ant bee cow dog not error",
    5: "fern moss reed kelp vine palm rush teak #errno=ENOSPC #errno=EACCES",
    7: "quartz basalt schist gabbro garnet",  # as much as any word that is not listed
}
WEIGHTS = Weights({word: float(weight) for weight, words in WORDS.items() for word in words.split()})
A, B, C = "quartz basalt schist", "gabbro garnet fern", "moss reed kelp vine"
NOTHING = ("unknown",)


def case(name, *signatures, **fields):
    return Case(id=name, title=name, cause="C", fix=("F",), signatures=signatures, **{"area": name, **fields})


def log(*lines):
    return "".join(f"03/04/26 10:11:12 {line}\n" for line in lines)


def answer(text, *cases, routine=(), site=(), name="-"):
    """The verdict, and the ids of the matches."""
    records = [Record.compile(one.id, "", Entry(one.id, one)) for one in cases]
    records += [Record("", "", None, [compile_signature(line)]) for line in routine]
    stock = LayerIndex.of("stock", Segment.build(records, WEIGHTS), range(len(records)))
    catalog = Catalog(WEIGHTS, [stock]).with_entries([Entry(one.id, one) for one in site])
    diagnosis = diagnose({name: text}, catalog, 9)
    return diagnosis.verdict, *(match.id for match in diagnosis.matches if diagnosis.verdict != "unknown")


def test_the_share_of_a_signature_that_is_there_gives_the_verdict():
    seven = case("a", "fern moss reed kelp vine palm rush")
    assert answer(log("moss reed kelp vine palm rush"), seven) == ("match", "a")  # 0.86
    assert answer(log("moss reed kelp vine palm"), case("a", "fern moss reed kelp vine palm")) == ("possible", "a")
    assert answer(log("reed kelp vine palm rush"), seven) == NOTHING  # 0.71


def test_a_light_signature_must_be_most_of_its_line():
    assert answer(log("fern ant bee"), case("a", "fern ant")) == ("match", "a")
    assert answer(log("fern ant moss"), case("a", "fern ant")) == NOTHING
    assert answer(log("fern moss yak emu"), case("a", "fern moss")) == ("possible", "a")


def test_a_part_of_a_signature_must_weigh_more_than_a_whole_one():
    assert answer(log("fern moss reed"), case("a", "ant fern moss reed")) == NOTHING
    assert answer(log("fern moss reed bee"), case("a", "ant fern moss reed bee")) == ("match", "a")


def test_outside_htcondor_a_signature_must_be_long_or_a_whole_clause():
    assert answer(f"yak emu {A} yak emu/", case("a", A)) == NOTHING
    assert answer(f"yak emu {A} fern yak emu/", case("a", f"{A} fern")) == ("match", "a")
    assert answer("yak emu gnu: fern moss reed: yak", case("a", "fern moss reed")) == ("match", "a")
    assert answer("yak emu gnu: fern moss ant: yak", case("a", "fern moss ant")) == NOTHING
    assert (
        answer(f"reed kelp vine palm {A};", case("a", f"fern moss reed kelp vine palm {A}")) == NOTHING
    )  # only in part


def test_outside_htcondor_common_words_and_an_errno_are_any_programs():
    for word, expected in (("fern", NOTHING), ("quartz", ("match", "a"))):
        line = f"ant {word}: No space left on device"
        assert answer(line, case("a", line)) == expected


def test_a_few_words_in_a_line_that_says_much_else_are_hedged():
    assert answer(log("yak fern moss reed emu"), case("a", "fern moss reed")) == ("possible", "a")
    assert answer(log("ant fern moss reed bee"), case("a", "fern moss reed")) == ("match", "a")
    assert answer(log(f"yak {C} emu"), case("a", C)) == ("match", "a")
    assert answer(log("yak: fern moss reed: emu"), case("a", "fern moss reed")) == ("match", "a")
    assert answer(log("yak fern max_jobs emu"), case("a", "fern max_jobs")) == ("match", "a")


def test_a_general_case_is_hedged_where_more_is_said_or_an_error_stands_beside_it():
    general = case("g", A, general=True)
    assert answer(log(f"{A} fern moss"), general) == ("match", "g")
    assert answer(log(f"{A} yak emu"), general) == ("possible", "g")
    assert answer(log(A, "error yak"), general) == ("possible", "g")
    assert answer(log(A, "ant", "error yak"), general) == ("match", "g")
    assert answer(log(A, "ant", "error yak"), case("s", A, kind="symptom")) == ("possible", "s")


def test_the_lines_of_a_signature_must_be_near_each_other_and_of_one_job():
    both = case("a", f"{A}\n{B}")
    assert answer(log(A, *["ant"] * 11, B), both) == ("match", "a")
    assert answer(log(A, *["ant"] * 12, B), both)[1:] == ()
    assert answer(log(f"(1.0) (7): {A}", f"(2.0) (7): {B}"), both)[1:] == ()


def test_of_two_signatures_on_the_same_words_the_one_that_accounts_for_more_wins():
    assert answer(log(f"{A} fern"), case("a", A), case("b", f"{A} fern")) == ("match", "b")
    assert answer(log(f"{A} fern"), case("a", A), routine=[f"{A} fern"]) == ("clean",)


def test_a_tie_is_hedged_unless_a_layer_a_routine_line_or_an_explanation_breaks_it():
    assert answer(log(A), case("a", A), case("b", A)) == ("possible", "a", "b")
    assert answer(log(A), case("a", A), case("b", A, explains=("a",))) == ("match", "b")
    assert answer(log(A), case("a", A, general=True), site=[case("b", A, general=True)]) == ("match", "b")
    assert answer(log(A), case("a", A), routine=[A]) == ("clean",)
    assert answer(log(A), routine=[A], site=[case("b", A)]) == ("match", "b")


def test_a_whole_signature_beats_a_part_of_another_only_if_it_weighs_nearly_as_much():
    partial = case("a", f"fern {C} palm")
    assert answer(log(f"{C} palm"), partial, case("b", C)) == ("match", "b")
    assert answer(log(f"{C} palm"), partial, case("b", "reed kelp vine"))[1:] == ("b", "a")


def test_a_general_case_wins_where_the_words_of_the_specific_one_are_missing():
    general = case("g", f"{A} {C}", general=True)
    assert answer(log(f"{A} {C}"), general, case("a", f"ant {A} {C}")) == ("match", "g")
    assert answer(log(f"{A} {C}"), general, case("a", A)) == ("match", "a")


def test_a_winner_explains_what_the_case_that_it_displaced_would_have():
    cases = case("a", A, explains=("s",)), case("b", f"{A} fern"), case("s", C, kind="symptom")
    assert answer(log(f"{A} fern", C), *cases) == ("match", "b")


def test_the_order_is_specific_then_stopping_then_stronger_then_earlier():
    a, c = case("a", A), case("c", "gabbro garnet yak")
    assert answer(log(C, *["ant"] * 9, A), a, case("g", C, general=True), case("x", B))[1:] == ("a", "g")
    assert answer(log(C, A), case("g", A, general=True), case("s", C, kind="symptom"))[1:] == ("g", "s")
    assert answer(log(A, f'ERROR "{C}"'), a, case("b", C))[1:] == ("b", "a")
    assert answer(log(C, A), a, case("b", C))[1:] == ("a", "b")
    assert answer(log("gabbro garnet yak", A), a, c)[1:] == ("c", "a")
    assert answer(log(A, "gabbro garnet yak"), a, c)[1:] == ("a", "c")


def test_a_part_of_a_specific_signature_comes_after_a_whole_general_one():
    cases = case("a", f"fern {C} palm"), case("g", A, general=True)
    assert answer(log(A, f"{C} palm"), *cases)[1:] == ("g", "a")
    assert answer(log(f"{C} palm", A), case("a", f"fern {C} palm", explains=("g",)), cases[1]) == ("possible", "a")


def test_a_general_case_folds_under_a_cause_of_its_area_or_just_before_it():
    a, general = case("a", A), case("g", C, general=True)
    assert answer(log(A, *["ant"] * 5, C), a, general)[1:] == ("a",)
    assert answer(log(A, *["ant"] * 6, C), a, general)[1:] == ("a", "g")
    assert answer(log(C, A), case("a", A, area="g"), general)[1:] == ("a",)


def test_a_jobs_general_case_folds_under_its_cause_of_the_same_minute():
    for clock, expected in (("10:12:12", ("a",)), ("10:12:13", ("a", "g"))):
        text = log(f"(1.0) (7): {A}") + f"03/04/26 {clock} (1.0) (7): {C}\n"
        assert answer(text, case("a", A), case("g", C, general=True))[1:] == expected


def test_a_line_that_names_no_job_explains_other_jobs_only_if_no_job_has_its_case():
    cases = case("a", A, explains=("s",)), case("s", C, kind="symptom")
    assert answer(log(A, f"(2.0) (7): {C}", f"(3.0) (7): {C}"), *cases)[1:] == ("a",)
    assert answer(log(A, f"(1.0) (7): {A}", f"(2.0) (7): {C}"), *cases)[1:] == ("a", "s")


def test_a_harmless_case_excuses_a_symptom_unless_it_comes_back():
    cases = case("h", A, kind="harmless", explains=("s",)), case("s", C, kind="symptom")
    assert answer(log(A, "ant", C), *cases) == ("clean",)
    assert answer(log(A, "ant", "ant", C), *cases) == ("match", "s")


def test_a_keyword_counts_in_a_reason_only():
    keyed = case("a", A, reason_keywords=("quartz",))
    assert answer(held("yak quartz emu"), keyed) == ("possible", "a")
    assert answer(log("yak quartz emu"), keyed)[1:] == ()
    assert answer(held(f"quartz {C}"), keyed, case("b", C)) == ("match", "b")


def test_clean_needs_a_long_log_or_a_share_of_known_lines():
    assert answer(log(*["yak"] * 10), routine=[A]) == ("clean",)
    assert answer(log(*["yak"] * 9), routine=[A]) == NOTHING
    assert answer(log(A, *["yak"] * 3), routine=[A]) == ("clean",)
    assert answer(log(A, *["yak"] * 4), routine=[A]) == NOTHING


def test_prose_around_a_log_raises_no_alarm_but_a_programs_error_does():
    assert answer("That was a bad day.\n" + log(A), routine=[A]) == ("clean",)
    assert answer("ERROR: bad day\n" + log(A), routine=[A]) == NOTHING
    wrapped = log(A) + "ant\n" * 3
    assert answer(wrapped + "a bad day\n", routine=[A]) == ("clean",)


def test_inserted_words_cost_a_share_of_their_weight():
    assert answer(log("moss reed ant kelp vine"), case("a", C)) == ("match", "a")
    assert answer(log("moss reed yak emu gnu kelp vine palm rush"), case("a", f"{C} palm rush")) == ("possible", "a")


def test_a_gap_stands_for_many_words_but_not_for_any_number():
    gapped = case("a", f"{A} ... {B}")
    assert answer(log(f"{A} {'ant ' * 120}{B}"), gapped) == ("match", "a")
    assert answer(log(f"{A} {'ant ' * 121}{B}"), gapped)[1:] == ()


def test_the_words_beyond_the_end_of_a_cut_message_cost_less():
    assert answer(log(f"{C} palm"), case("a", f"{C} palm rush teak")) == ("match", "a")
    assert answer(log(C), case("a", f"{C} palm rush teak")) == ("possible", "a")


def test_only_a_long_word_may_be_misspelt():
    assert answer(log("quartz basalt shcist"), case("a", A)) == ("match", "a")
    assert answer(log("quartz ferm basalt"), case("a", "quartz fern basalt"))[1:] == ()


def test_a_missing_code_leaves_a_match_doubtful():
    assert answer(log(f"error {A} {B} {C}"), case("a", f"error {A} (errno 13) {B} {C}")) == ("possible", "a")


def test_a_cause_in_a_holds_words_beats_one_found_by_its_code():
    assert answer(held(A, "Code 21 Subcode 102"), case("a", A), case("b", "Code 21 Subcode 102")) == ("match", "a")


def test_a_general_case_around_a_symptom_is_that_symptom():
    cases = case("g", f"{A} ... {B}", general=True), case("s", C, kind="symptom")
    assert answer(log(f"{A} {C} {B}"), *cases) == ("match", "s")


def test_a_sites_case_for_the_same_line_beats_a_stock_one_with_further_lines():
    assert answer(log(f"{A} fern", C), case("a", f"{A}\n{C}"), site=[case("b", f"{A} fern")]) == ("match", "b")


def test_a_sites_case_comes_before_the_general_case_of_a_failed_job():
    text = f"005 (7.0.0) 2026-03-04 10:00:00 {C}\n\t(1) Normal termination (return value 1)\n...\n{A} fern\n"
    assert answer(text, case("g", C, general=True), site=[case("b", f"{A} fern")])[1:] == ("b",)


def test_in_a_jobs_stderr_its_own_variant_beats_htcondors():
    cases = case("a", f"{A} {C}"), case("b", stderr_signatures=(f"{A} moss",))
    assert answer(f"{A} {C}", *cases, name="job.err")[1:] == ("b",)
    assert answer(log(f"{A} {C}"), *cases)[1:] == ("a",)


def test_a_symptom_on_the_way_does_not_outrank_one_jobs_cause_by_its_number():
    text = log(f"(1.0) (7): {A}", f"(2.0) (7): {C}", f"(3.0) (7): {C}")
    assert answer(text, case("a", A), case("s", C, kind="symptom"))[1:] == ("a", "s")
