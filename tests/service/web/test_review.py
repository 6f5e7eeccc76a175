import pytest
from playwright.sync_api import expect

from ingest.importer import import_mail
from kb.layers import CaseLayers
from tests.service.api.samples import HELD_CASE, answer_to, case, log, mail, message
from tests.service.web.conftest import field, press, sign_in, signed_in, write


@pytest.fixture
def drafted(tmp_path):
    def draft(server, *threads):
        (tmp_path / "list.mbox").write_text("".join(threads))
        import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])

    return draft


def test_a_draft_is_edited_and_approved_after_a_sign_in_from_the_header(page, server, drafted):
    drafted(server, mail("jabiru"))
    press(page, "Review")
    press(page, "Cancel")
    expect(page.locator("h1")).to_have_text("For staff")
    press(page, "Staff sign-in")
    sign_in(page)
    press(page, "Jobs die at the jabiru gateway")
    expect(page.locator(".remarks")).to_contain_text("Set GATEWAY_REFILL = True")
    write(field(page, "Title"), "The jabiru gateway ran dry")
    page.get_by_text("Sources, versions and more").click()
    write(field(page, "Id Permanent"), "jabiru")
    press(page, "Save draft")
    expect(page.locator("h1")).to_have_text("The jabiru gateway ran dry")
    press(page, "Approve")
    expect(page).to_have_url(f"{server.url}/cases/jabiru")
    assert answer_to(server, log("jabiru")) == "jabiru"


def test_a_rejected_draft_leaves_the_reviewer_on_their_page_and_can_be_found(visit, serve, drafted):
    server = serve()
    drafted(server, *(mail(f"wren{letter}{letter}") for letter in "abcdefghijklmnopqrstuvwxyzé"))
    page = signed_in(visit(server.url))
    press(page, "Review")
    press(page, "Next")
    expect(page.locator(".listing li")).to_have_count(2)
    page.locator(".listing a").first.click()
    press(page, "Reject")
    expect(page.locator(".pager")).to_contain_text("26–26 of 26")
    press(page, "Rejected")
    expect(page.locator(".pager")).to_have_count(0)
    page.locator(".listing a").click()
    press(page, "Reopen")
    expect(page.get_by_role("button", name="Approve")).to_be_visible()


def test_a_merge_into_the_wrong_case_is_warned_of_and_taken_back(staff_page, server, drafted):
    page = staff_page
    drafted(server, mail("budgie"))
    server.staff.post("/v1/cases", json=case("budgie")).raise_for_status()
    page.goto("drafts/jobs-die-at-the-budgie-gateway")
    press(page, "Merge into a case")
    write(page.get_by_label("Find the case"), HELD_CASE)
    page.locator(f"[type=radio][value={HELD_CASE}]").click()
    expect(page.get_by_role("alert")).to_contain_text("already answers to this wording: The budgie gateway is down")
    press(page, "Merge")
    expect(page.locator(".signatures").last).to_contain_text(message("budgie"))
    page.go_back()
    press(page, "Take the merge back")
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    assert answer_to(server, log("budgie")) == "budgie"
