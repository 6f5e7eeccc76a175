"""From what users paste and say to what staff see and do."""

import json

import pytest
from playwright.sync_api import expect

from tests.service.api.samples import HELD, answer_to, case, log, message
from tests.service.conftest import serving
from tests.service.web.conftest import diagnose, field, press, signed_in, write


@pytest.fixture(scope="module")
def keeping(private_home, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("keeping") / "cases.db", "--keep-misses") as running:
        yield running


def failure(user, host, module):
    return (
        f"Running /home/{user}/fit.sh\n"
        f"ERROR: sitewrap could not stage the toolchain on {host}: bundle '{module}' is quarantined by the curator\n"
    )


def test_three_pastes_make_one_gap_and_its_case_answers_the_fourth(visit, keeping, run):
    for paste in [("ada", "wombat", "pandas"), ("bo", "echidna", "torch"), ("cyril", "wombat", "numba")]:
        user = visit(keeping.url)
        expect(user.locator("#kept")).to_contain_text("its lines about the fault are kept")
        diagnose(user, failure(*paste))
        expect(user.locator("h1")).to_have_text("No known case fits")

    token = json.loads(run("token", "add", "robin", "--json", "--db", keeping.db).out)["token"]
    staff = signed_in(visit(keeping.url), token)
    press(staff, "Review")
    gaps = staff.locator(".listing li", has_text="sitewrap")
    expect(gaps).to_have_count(1)
    expect(gaps).to_contain_text("3 times")
    gaps.get_by_role("link").click()
    words = staff.locator(".words")
    expect(words).to_contain_text("quarantined")
    for word in ("wombat", "pandas", "numba"):
        for unmarked in words.get_by_role("button", name=word, pressed=False).all():
            unmarked.click()
    for name, text in {"Title": "A bundle is in quarantine", "Cause": "It failed a scan.", "Step 1": "Ask."}.items():
        write(field(staff, name), text)
    press(staff, "Save the case")
    press(staff, "History")
    expect(staff.get_by_role("dialog")).to_contain_text("Revision 1 added by robin")
    press(staff, "Close")

    press(user, "New paste")
    diagnose(user, failure("dara", "koala", "scipy"))
    expect(user.locator("h1")).to_have_text("A bundle is in quarantine")
    expect(user.locator(".diagnosis .badge")).to_have_text("Match")
    press(staff, "Review")
    expect(staff.locator("h1")).to_have_text("Review")
    expect(gaps).to_have_count(0)


def test_without_the_flag_the_page_promises_to_keep_nothing(page):
    expect(page.locator("#kept")).to_have_text("Your paste is not stored or logged.")
    diagnose(page, HELD)
    press(page, "This was wrong")
    expect(page.get_by_role("checkbox")).to_have_count(0)
    press(page, "Send")
    expect(page.locator(".feedback")).to_contain_text("Thank you")


def test_a_word_that_varies_is_marked_and_unmarked_by_a_click(page):
    diagnose(page, log("skink"))
    press(page, "Add as a case")
    word = page.locator(".words").get_by_role("button", name="checkout")
    word.click()
    expect(field(page, "Signature 1")).to_have_value(f"ERROR: {message('skink')}".replace("checkout", "..."))
    expect(page.get_by_role("checkbox").nth(1)).to_be_checked()
    page.keyboard.press("Space")
    expect(field(page, "Signature 1")).to_have_value(f"ERROR: {message('skink')}")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("03/02/26 09:15:33 Starting a VANILLA universe job with ID: 4711.0", "Healthy logs would match"),
        ("\tCode 0 Subcode 0", "Other holds have the codes"),
    ],
)
def test_a_line_that_other_logs_have_too_gets_a_warning_and_no_green(page, line, warning):
    diagnose(page, f"{log('dugong')}012 (4711.000.000) 2026-03-02 09:23:18 Job was held.\n\tSee above\n{line}\n")
    press(page, "Add as a case")
    page.get_by_role("checkbox").last.click()
    expect(page.locator(".forecast")).to_contain_text(warning)
    expect(page.locator(".forecast .good")).to_have_count(0)


def test_a_gap_is_dismissed_reopened_and_taught_to_a_case(visit, keeping):
    keeping.staff.post("/v1/cases", json=case("bandicoot")).raise_for_status()
    assert answer_to(keeping, log("quokka")) is None
    page = signed_in(visit(keeping.url))
    gap = page.get_by_role("link", name=message("quokka"))
    press(page, "Review")
    gap.click()
    press(page, "Dismiss")
    expect(page.locator("h1")).to_have_text("Review")
    expect(gap).to_have_count(0)
    press(page, "Dismissed")
    gap.click()
    press(page, "Reopen")
    press(page, "Teach an existing case")
    write(page.get_by_label("Find the case"), "bandicoot")
    page.locator("[type=radio][value=bandicoot]").click()
    press(page, "Teach")
    expect(page.locator(".signatures")).to_contain_text(message("quokka"))
    assert answer_to(keeping, log("quokka")) == "bandicoot"


def test_feedback_reaches_the_overview_and_the_queue_as_text(visit, serve):
    server, comment = serve("--keep-misses"), "<b>It was the disk</b>"
    page = visit(server.url)
    diagnose(page, HELD)
    press(page, "This helped")
    expect(page.locator(".feedback")).to_contain_text("Thank you")
    press(page, "Edit")
    diagnose(page, HELD)
    press(page, "This was wrong")
    page.keyboard.type(comment)
    press(page, "Send")
    expect(page.locator(".feedback")).to_contain_text("Thank you")
    answer_to(server, log("emu"))

    press(signed_in(page), "Overview")
    expect(page.locator(".tiles strong")).to_have_text(["3", "67%", "33%", "50%"])
    expect(page.locator(".bars .figure")).to_have_text(["2", "1 of 2"])
    expect(page.locator(".comments")).to_contain_text(comment)
    match, unknown = (page.locator(f".stacks .{name}").last.bounding_box()["height"] for name in ("match", "unknown"))
    assert match == pytest.approx(2 * unknown, abs=1) and unknown > 20

    press(page, "Review")
    page.locator(".listing li", has_text="Complaint").get_by_role("link").click()
    expect(page.locator(".remarks")).to_have_text(comment)
    expect(page.locator(".log")).to_contain_text("cgroup memory limit")
    expect(page.locator(".log")).not_to_contain_text("node57")
