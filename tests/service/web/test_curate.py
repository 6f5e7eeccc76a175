import pytest
from playwright.sync_api import expect

from ingest.importer import import_mail
from kb import KnowledgeBase
from kb.cases.files import dump_yaml
from kb.layers import CaseLayers
from tests.service.api.samples import answer_to, case, log, mail, message
from tests.service.web.conftest import diagnose, press, sign_in, write


def field(page, name):
    return page.get_by_role("textbox", name=name)


@pytest.fixture
def staff_page(page):
    press(page, "Staff sign-in")
    sign_in(page)
    expect(page.locator("#session")).to_have_text("Sign out")
    return page


def test_a_case_is_added_from_the_paste_by_choosing_lines(page, server):
    diagnose(page, log("magpie") + "03/02/26 09:15:40 lorikeet perch census is zero\n")
    press(page, "Add as a case")
    lines, forecast = page.get_by_role("checkbox"), page.locator(".forecast")
    expect(lines.nth(1)).to_be_checked()
    expect(forecast).to_contain_text("this log gets this case as a match")
    lines.nth(1).click()
    expect(forecast).to_contain_text("No line is chosen")
    for key in ("ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(lines.nth(3)).to_be_checked()

    write(field(page, "Title"), "The lorikeet is out")
    write(field(page, "Step 1"), "Call it back.")
    press(page, "Save the case")
    sign_in(page, "wrong")
    expect(page.get_by_role("dialog")).to_contain_text("The token is wrong")
    sign_in(page)
    expect(page.get_by_role("alert")).to_contain_text("cause: is missing")
    write(field(page, "Cause"), "It flew.")
    press(page, "Save the case")
    expect(page).to_have_url(f"{server.url}/cases/the-lorikeet-is-out")
    assert server.anyone.get("/v1/cases/the-lorikeet-is-out").json()["signatures"] == ["lorikeet perch census is zero"]


def test_a_stale_edit_loses_nobodys_work(staff_page, server):
    page = staff_page
    extras = {"versions": "8.10", "platforms": ["linux"], "sources": [{"title": "Ticket 7"}], "explains": ["job-held"]}
    stored = server.staff.post("/v1/cases", json=case("ibis", **extras)).json()
    page.goto("cases/ibis/edit")
    write(field(page, "Title"), "My title")
    page.once("dialog", lambda question: question.dismiss())
    press(page, "Cancel")
    server.staff.put("/v1/cases/ibis", json=stored | {"cause": "Their cause."}, headers={"If-Match": "*"})
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Their cause.")
    press(page, "Put my edits on top of theirs")
    press(page, "Save")
    expect(page.locator("h1")).to_have_text("My title")
    changes = {"title": "My title", "cause": "Their cause.", "revision": 3}
    assert server.anyone.get("/v1/cases/ibis").json() == stored | changes

    press(page, "History")
    expect(page.locator("ins").first).to_have_text("My title")
    page.get_by_text("Revision 1", exact=True).click()
    press(page, "Bring back this text")
    expect(page.locator("h1")).to_have_text(stored["title"])


def test_advice_retiring_and_restoring(staff_page, server):
    page = staff_page
    server.staff.post("/v1/cases", json=case("brolga")).raise_for_status()
    page.goto("cases/brolga")
    press(page, "Site advice")
    write(field(page, "Advice"), "Ask at the desk.")
    press(page, "Save advice")
    expect(page.locator(".notice.advice")).to_contain_text("Ask at the desk.")
    press(page, "Retire")
    expect(page.locator("main")).to_contain_text("This case is retired")
    assert answer_to(server, log("brolga")) is None
    press(page, "Restore")
    expect(page.locator("#toast")).to_have_text("Restored.")
    assert answer_to(server, log("brolga")) == "brolga"


def test_drafts_are_edited_approved_rejected_and_merged(page, server, tmp_path):
    (tmp_path / "list.mbox").write_text(mail("jabiru") + mail("budgie", is_solved=False))
    import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])
    press(page, "Drafts")
    sign_in(page)
    press(page, "Jobs die at the jabiru gateway")
    expect(page.locator(".remarks")).to_contain_text("Set GATEWAY_REFILL = True")
    write(field(page, "Title"), "The jabiru gateway ran dry")
    page.get_by_text("Sources, versions and more").click()
    write(field(page, "Id Permanent"), "jabiru")
    press(page, "Approve")
    expect(page).to_have_url(f"{server.url}/cases/jabiru")
    expect(page.locator("h1")).to_have_text("The jabiru gateway ran dry")
    assert answer_to(server, log("jabiru")) == "jabiru"

    page.goto("drafts/jobs-die-at-the-budgie-gateway")
    press(page, "Reject")
    expect(page.locator("main")).to_contain_text("Nothing to review")
    page.go_back()
    press(page, "Reopen")
    press(page, "Merge into a case")
    write(page.get_by_label("The id of the case"), "jabiru")
    press(page, "Merge")
    expect(page.locator(".signatures")).to_contain_text(message("budgie"))


def test_import_export_and_backup(staff_page, server, tmp_path):
    page = staff_page
    press(page, "Manage")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "a.yaml", "mimeType": "text/plain", "buffer": dump_yaml(case("corella")).encode()})
    expect(page.locator("main")).to_contain_text("1 new or changed")
    with page.expect_download() as export:
        press(page, "Export")
    export.value.save_as(tmp_path / "cases.zip")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(tmp_path / "cases.zip")
    expect(page.locator("main")).to_contain_text("0 new or changed")
    with page.expect_download() as backup:
        press(page, "Back up")
    assert KnowledgeBase(backup.value.path()).case("corella").title == "The corella gateway is down"
