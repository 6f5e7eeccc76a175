import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.service.api.samples import BUNDLE, HELD, HELD_CASE, ROUTINE, case, log, message, metric
from tests.service.web.conftest import choose_files, clipboard, diagnose, drop, field, paste, press, tab_to, write

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'


def test_the_main_job_by_keyboard_alone(page, server, stock):
    text = "004 (4711.000.000) 2026-03-02 09:23:18 Job was evicted.\n...\n" + HELD
    expect(page.locator("textarea")).to_be_focused()
    paste(page, text)
    for key in ("x", "Backspace"):
        page.keyboard.press(key)
    tab_to(page, "Diagnose")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Control+Enter")
    expect(page.locator("h1")).to_have_text(stock.case(HELD_CASE).title)
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator(".line.decisive[data-number='4']")).to_contain_text("gone over cgroup memory limit")
    expect(page.locator(".line.symptom").first).to_contain_text("Job was evicted")

    tab_to(page, "condor_release 4711.0")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert clipboard(page) == "condor_release 4711.0"
    page.evaluate("() => { navigator.clipboard.writeText = undefined }")  # as over plain HTTP
    tab_to(page, "Copy ticket reply")
    page.keyboard.press("Space")
    expect(page.locator("#toast")).to_contain_text("ticket reply")
    assert clipboard(page) == server.anyone.post("/v1/reply", content=text).text

    tab_to(page, "Make safe to share")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("memory limit")
    expect(page.get_by_role("dialog")).not_to_contain_text("node57")
    page.keyboard.press("Escape")

    tab_to(page, HELD_CASE)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}/cases/{HELD_CASE}")
    page.go_back()
    expect(page.locator(".diagnosis")).to_be_visible()
    page.go_back()
    expect(page.locator("textarea")).to_have_value(text)
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_dropped_files_are_decoded_and_long_ones_folded(page):
    files = {"job.log.gz": gzip.compress((ROUTINE * 5000 + HELD).encode()), "StarterLog": ROUTINE.encode("utf-16")}
    drop(page, files)
    expect(page.locator(".line.decisive[data-number='5002']")).to_be_in_viewport()
    expect(page.get_by_role("group", name="StarterLog")).to_have_text(ROUTINE)
    expect(page.locator(".fold")).to_have_text(re.compile(r"4,99\d more lines"))
    page.locator(".fold").click()
    expect(page.locator(".fold")).to_have_text(re.compile(r"4,79\d more lines"))


def test_a_second_log_joins_the_incident_until_it_is_removed(page):
    diagnose(page, ROUTINE)
    drop(page, {"job.log": HELD})
    expect(page.locator(".file")).to_have_text(["Pasted text", "job.log"])
    choose_files(page, "Add files", {"StarterLog": ROUTINE})
    expect(page.locator(".file")).to_have_text(["Pasted text", "job.log", "StarterLog"])
    press(page, "Edit")
    press(page, "Remove job.log")
    page.get_by_role("button", name="Diagnose").click()
    expect(page.locator("h1")).to_have_text("Nothing in this log looks wrong")


def test_jobs_earlier_faults_and_unread_files_are_shown(page):
    ended = (
        "013 (4711.000.000) 2026-03-02 09:30:00 Job was released.\n...\n"
        "005 (4711.000.000) 2026-03-02 09:40:00 Job terminated.\n\t(1) Normal termination (return value 0)\n...\n"
    )
    choose_files(page, "Choose files", {"job.log": HELD + ended, "job.err": "", "core": bytes(range(256))})
    expect(page.locator("h1")).to_have_text("Nothing in this log looks wrong now")
    expect(page.locator(".others")).to_contain_text("Job 4711.0")
    expect(page.locator(".line.earlier").first).to_be_visible()
    expect(page.locator(".skipped li")).to_have_text([re.compile("^core: .* binary")])
    drop(page, {"others.log": "".join(HELD.replace("4711.000", f"4712.00{number}") for number in range(8))})
    expect(page.locator(".diagnosis header")).to_contain_text("8 jobs: 4712.0, 4712.1")
    press(page, "and the others")
    expect(page.locator(".diagnosis header")).to_contain_text("4712.7")


def test_a_bundle_gets_the_answer_of_why_beside_its_files(page, run):
    choose_files(page, "Choose files", {"job.zip": BUNDLE.read_bytes()})
    expected = json.loads(run("why", BUNDLE, "--json").out)
    expect(page.locator("h1")).to_have_text(expected["matches"][0]["title"])
    expect(page.get_by_role("group", name="a.err").locator(".decisive")).to_contain_text("cat: in.txt")
    page.get_by_text("What was read and run").click()
    expect(page.locator(".diagnosis .signatures li")).to_have_text(expected["read"])
    page.locator(".file", has_text="a.sub").click()
    expect(page.get_by_role("group", name="a.sub")).to_contain_text("queue")
    drop(page, {"a.log": ROUTINE, "other.zip": BUNDLE.read_bytes()})
    expect(page.locator(".skipped")).to_contain_text("other.zip: a second bundle")
    expect(page.locator(".file").last).to_have_text("a.log (added)")
    expect(page.locator("h1")).to_have_text(expected["matches"][0]["title"])


def test_a_question_gets_the_closest_cases_and_no_diagnosis(page):
    page.keyboard.type("why does my job need more RAM than I asked for?")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".diagnosis .badge")).to_have_text("Not a diagnosis")
    expect(page.locator(".listing a").first).to_contain_text("memory")
    expect(page.locator(".steps")).to_have_count(0)
    expect(page.get_by_role("button", name="This helped")).to_be_visible()


def test_a_diagnosis_that_hangs_can_be_cancelled_or_overtaken(page):
    hanging = []
    page.route("**/page/answer*", lambda route: hanging.append(route), times=2)
    paste(page, ROUTINE)
    with page.expect_request("**/page/answer*"):
        page.keyboard.press("Control+Enter")
    press(page, "Cancel")
    expect(page.get_by_text("Diagnosing…")).to_be_hidden()
    with page.expect_request("**/page/answer*"):
        page.keyboard.press("Control+Enter")
    drop(page, {"job.log": HELD})
    expect(page.locator(".diagnosis .badge").first).to_have_text("Match")
    assert len(hanging) == 2


def test_the_answer_is_kept_and_follows_the_cases(page, server):
    server.staff.post("/v1/cases", json=case("potoroo")).raise_for_status()
    diagnose(page, log("potoroo"))
    counted = metric(server, "condor_kb_diagnoses_total")
    press(page, "potoroo")
    server.staff.put("/v1/cases/potoroo/advice", json={"advice": "Ask at the desk."}).raise_for_status()
    press(page, "Diagnose")
    expect(page.locator(".diagnosis")).to_contain_text("Ask at the desk.")
    press(page, "potoroo")
    expect(page.get_by_role("button", name="Retire")).to_be_visible()
    server.staff.delete("/v1/cases/potoroo").raise_for_status()
    page.go_back()
    expect(page.locator("h1")).to_have_text("No known case fits")
    assert metric(server, "condor_kb_diagnoses_total") == counted > 0


@pytest.mark.parametrize(
    "answer", [{"status": 200}, {"status": 401}, {"status": 302, "headers": {"Location": "sign-in"}}], ids=str
)
def test_a_proxys_sign_in_page_is_not_taken_for_an_answer(page, answer):
    diagnose(page, HELD)
    page.route(re.compile("/page/|/v1/"), lambda route: route.fulfill(content_type="text/html", body="<p>", **answer))
    press(page, "Make safe to share")
    expect(page.get_by_role("alert")).to_contain_text("probably a sign-in page")
    press(page, "Edit")
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("probably a sign-in page")
    expect(field(page, "The log")).to_have_value(HELD)


@pytest.mark.parametrize("routine_lines", [25, 2000])
def test_the_deciding_text_of_a_flattened_log_is_shown(page, routine_lines):
    diagnose(page, (ROUTINE * routine_lines + HELD + ROUTINE * 5).replace("\n", " "))
    expect(page.locator("blockquote").first).to_contain_text("gone over cgroup memory limit")
    expect(page.locator(".line.decisive")).to_contain_text("gone over cgroup memory limit")


def test_files_are_shared_whole_and_under_their_names(page):
    choose_files(page, "Choose files", {"job.log": HELD, "StarterLog": ROUTINE * 1000})
    press(page, "Make safe to share")
    with page.expect_download() as download:
        press(page, "Save as a file")
    text = download.value.path().read_text()
    assert re.findall("==> (.*) <==", text) == ["job.log", "StarterLog"]
    assert (text.count(ROUTINE), "node57" in text) == (1000, False)
    assert page.get_by_role("group", name="The redacted log").text_content() == text


def test_a_mistyped_address_gets_a_page_that_says_so(page, server):
    assert page.goto("cses/a/b").status == 404
    expect(page.locator("h1")).to_have_text("Not found")
    press(page, "Diagnose a log")
    diagnose(page, HELD)
    assert server.anyone.get("/cses").json() == {"detail": "Not Found"}


def test_the_other_verdicts_and_bad_input_are_said_plainly(page):
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_have_text("Paste a log first.")
    choose_files(page, "Choose files", {"core": bytes(range(256))})
    expect(page.get_by_role("alert")).to_contain_text("Could not read core: the log is binary data")
    diagnose(page, ROUTINE)
    expect(page.locator("h1")).to_have_text("Nothing in this log looks wrong")
    press(page, "New paste")
    diagnose(page, log("goanna"))
    expect(page.locator("h1")).to_have_text("No known case fits")
    expect(page.locator(".line.unexplained")).to_contain_text(message("goanna"))
    press(page, "New paste")
    press(page, "Try an example")
    expect(page.locator(".diagnosis .badge")).to_have_text("Match")


def test_text_from_logs_and_cases_stays_text(page, server):
    sources = [{"title": MARKUP, "url": "javascript:document.title=1"}]
    fields = {"title": MARKUP, "cause": MARKUP, "fix": [f"`{MARKUP}`"], "advice": MARKUP, "sources": sources}
    server.staff.post("/v1/cases", json=case("gecko", area=MARKUP, **fields)).raise_for_status()
    diagnose(page, log("gecko") + MARKUP)
    expect(page.locator(".line").last).to_have_text(MARKUP)
    for path in (None, "cases/gecko", "cases?q=gecko"):
        if path:
            page.goto(path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("main :is(img, script, a[href^=javascript])")).to_have_count(0)


def test_cases_are_paged_and_searched_at_addresses_that_last(page, server, stock):
    press(page, "Cases")
    press(page, "Next")
    expect(page.locator(".pager")).to_contain_text("26–50 of")
    write(page.get_by_label("Search the cases"), HELD_CASE)
    expect(page).to_have_url(re.compile(rf"/cases\?q={HELD_CASE}$"))
    page.reload()
    press(page, stock.case(HELD_CASE).title)
    press(page, "Copy link")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert clipboard(page) == f"{server.url}/cases/{HELD_CASE}"
    page.goto("cases?offset=9000")
    expect(page.locator(".pager")).to_contain_text(re.compile(r"–(\d+) of \1"))
    page.goto("cases/no-such")
    expect(page.locator("main")).to_contain_text("No case has the id 'no-such'")


def test_the_api_reference_lists_every_route(page, server):
    press(page, "API")
    paths = server.anyone.get("/openapi.json").json()["paths"]
    listed = page.locator("summary > samp").and_(page.locator(":visible"))
    expect(listed).to_have_count(sum(map(len, paths.values())))
    assert set(listed.all_inner_texts()) == paths.keys()


def test_no_view_is_wider_than_a_phone(staff_page):
    page = staff_page
    page.set_viewport_size({"width": 340, "height": 700})
    diagnose(page, HELD + "x" * 500)
    cases = ("cases", f"cases/{HELD_CASE}", f"cases/{HELD_CASE}/edit")
    for path in (None, "", *cases, "add", "review", "overview", "manage", "docs"):
        if path is not None:
            page.goto(path)
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        assert page.evaluate("document.documentElement.scrollWidth") == 340, path
        assert page.evaluate("[...document.querySelectorAll('.copyable')].every(b => b.scrollWidth <= b.clientWidth)")


def test_colours_are_not_shown_in_the_quoted_line(page):
    diagnose(page, "\x1b[1;35mModuleNotFoundError\x1b[0m: No module named 'torch'")
    expect(page.locator("blockquote samp").first).to_have_text("ModuleNotFoundError: No module named 'torch'")
