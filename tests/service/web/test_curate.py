import pytest
from playwright.sync_api import expect

from kb import KnowledgeBase
from kb.parsing.case_files import dump_yaml
from tests.service.api.samples import answer_to, case, log
from tests.service.web.conftest import choose_files, diagnose, field, paste, press, sign_in, signed_in, write

STOCK_CASE = "output-file-missing"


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
    expect(page.get_by_role("alert")).to_contain_text("Fill in the cause first.")
    write(field(page, "Cause"), "It flew.")
    press(page, "Save the case")
    expect(page).to_have_url(f"{server.url}/cases/the-lorikeet-is-out")
    assert server.anyone.get("/v1/cases/the-lorikeet-is-out").json()["signatures"] == ["lorikeet perch census is zero"]


def test_add_starts_empty_unless_it_is_opened_from_an_answer(page):
    diagnose(page, log("currawong"))
    press(page, "Cases")
    press(page, "Add a case")
    expect(field(page, "A log that shows the fault")).to_be_focused()
    paste(page, log("bowerbird"))
    press(page, "Continue")
    expect(page.get_by_role("checkbox", checked=True)).to_contain_text("bowerbird")


@pytest.mark.parametrize("word", ["rosella", "pardalote"], ids=["stored", "not stored"])
def test_saving_again_after_a_lost_answer_gives_one_case(staff_page, server, word):
    page = staff_page

    def lose(route):
        if word == "rosella":
            route.fetch()
        route.abort()

    diagnose(page, log(word))
    press(page, "Add as a case")
    for name, text in {"Title": word, "Cause": "It flew.", "Step 1": "Cal it."}.items():
        write(field(page, name), text)
    page.route("**/v1/cases", lose, times=1)
    press(page, "Save the case")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    write(field(page, "Step 1"), "Call it.")
    press(page, "Save the case")
    expect(page.locator(".steps")).to_have_text("Call it.")
    stored = server.anyone.get("/v1/cases?layer=database").json()["items"]
    assert [each["id"] for each in stored if each["title"] == word] == [word]


def test_an_edit_keeps_the_other_fields_and_says_what_was_removed(staff_page, server):
    page = staff_page
    extras = {
        "basis": "documented",
        "details": ["It asked for {request_memory} MB."],
        "stderr_signatures": ["ibisery: no wading permit for {marsh}"],
        "when": "RequestMemory > 10 &&\n  JobStatus == 5",
        "example": "RequestMemory = 20\nJobStatus = 5",
        "questions": ["why is my ibis wading?"],
        "former_ids": ["bin-chicken"],
        "versions": "8.8 and\nlater",
        "sources": [{"title": "Ticket 7"}],
    }
    stored = server.staff.post("/v1/cases", json=case("ibis", **extras)).raise_for_status().json()
    page.goto("cases/ibis/edit")
    write(field(page, "Step 1"), "Set password=Tr0ub4dor3x")
    expect(field(page, "Question 1")).to_have_value("why is my ibis wading?")
    page.once("dialog", lambda question: question.dismiss())
    press(page, "Cancel")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Removed a secret from the fix")
    assert server.anyone.get("/v1/cases/ibis").json() == stored | {"fix": ["Set password=[removed]"], "revision": 2}


def test_history_shows_what_changed_and_brings_back_text_or_advice(staff_page, server):
    page, path = staff_page, f"/v1/cases/{STOCK_CASE}"
    original = server.anyone.get(path).json()
    for changes in ({"advice": "First."}, {"advice": "Second."}):
        server.staff.put(path, json=original | changes, headers={"If-Match": "*"}).raise_for_status()
    page.goto(f"cases/{STOCK_CASE}")
    press(page, "History")
    page.get_by_text("Revision 1", exact=True).click()
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_text(["Bring back this advice", "Close"])
    press(page, "Bring back this advice")
    expect(page.locator(".notice.advice")).to_contain_text("First.")

    entry = {name: value for name, value in original.items() if value} | {"title": "Imported"}
    server.staff.post("/v1/import?replace=true", content=dump_yaml(entry)).raise_for_status()
    page.reload()
    press(page, "History")
    expect(page.locator("details[open] ins")).to_have_text(["Imported"])
    expect(page.locator("details[open] del")).to_have_text([original["title"], "First."])
    press(page, "Bring back the original")
    expect(page.locator("h1")).to_have_text(original["title"].replace("`", ""))
    press(page, "History")
    page.get_by_text("Revision 4", exact=True).click()
    press(page, "Bring back this text")
    expect(page.locator("h1")).to_have_text("Imported")


def test_typed_advice_is_not_discarded_without_a_question(staff_page, server):
    page = staff_page
    server.staff.post("/v1/cases", json=case("dotterel", advice="Ask.")).raise_for_status()
    press(page, "Cases")
    page.get_by_label("Which cases").select_option("With site advice")
    expect(page.locator(".listing li").filter(has_not_text="Site advice")).to_have_count(0)
    press(page, "The dotterel gateway is down")
    press(page, "Site advice")
    write(field(page, "Advice"), "Typed.")
    for _ in range(2):
        page.once("dialog", lambda question: question.dismiss())
        page.keyboard.press("Escape")
    expect(field(page, "Advice")).to_have_value("Typed.")
    page.once("dialog", lambda question: question.accept())
    page.go_back()
    expect(page.locator("h1")).to_have_text("Cases")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_advice_from_a_site_file_says_why_it_stays(visit, serve, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "a.yaml").write_text(dump_yaml(case("lyrebird", advice="From the file.")))
    page = signed_in(visit(serve(CONDOR_KB_CASES=tmp_path / "site").url))
    page.goto("cases/lyrebird")
    press(page, "Site advice")
    write(field(page, "Advice"), "")
    press(page, "Save advice")
    expect(page.get_by_role("alert")).to_contain_text("comes from a site case file")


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


def test_import_export_and_backup(staff_page, server):
    page = staff_page
    press(page, "Manage")
    choose_files(page, "Import", {"a.yaml": dump_yaml(case("corella"))})
    expect(page.locator("main")).to_contain_text("1 new or changed")
    with page.expect_download() as export:
        press(page, "Export")
    choose_files(page, "Import", {"cases.zip": export.value.path().read_bytes()})
    expect(page.locator("main")).to_contain_text("0 new or changed")
    with page.expect_download() as backup:
        press(page, "Back up")
    assert KnowledgeBase(backup.value.path()).case("corella").title == "The corella gateway is down"
    choose_files(page, "Import", {"backup.db": backup.value.path().read_bytes()})
    expect(page.get_by_role("alert")).to_contain_text("This is a backup")


def test_an_import_asks_about_each_doubt(staff_page, server):
    page = staff_page
    for word in ("dunlin", "godwit"):
        server.staff.post("/v1/cases", json=case(word)).raise_for_status()
    cases = [case("dunlin", signatures=["Job was held"]), case("godwit", title="Other")]
    press(page, "Manage")
    choose_files(page, "Import", {f"{each['id']}.yaml": dump_yaml(each) for each in cases})
    expect(page.get_by_role("dialog")).to_contain_text("'Job was held' has nothing distinctive")
    press(page, "Import anyway")
    expect(page.get_by_role("dialog")).to_contain_text("dunlin, godwit")
    press(page, "Cancel")
    expect(page.get_by_role("alert")).to_have_text("Nothing was imported.")
    assert server.anyone.get("/v1/cases/godwit").json()["revision"] == 1


def test_a_token_that_no_longer_works_is_said_to_be_refused(staff_page):
    staff_page.evaluate("() => sessionStorage.setItem(sessionStorage.key(0), JSON.stringify({ token: 'gone' }))")
    press(staff_page, "Review")
    expect(staff_page.get_by_role("dialog")).to_contain_text("no longer accepts your token")
