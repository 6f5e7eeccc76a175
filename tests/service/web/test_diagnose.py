import gzip
import re

from playwright.sync_api import expect

from tests.service.api.samples import HELD, HELD_CASE, ROUTINE, case, log, message
from tests.service.web.conftest import clipboard, diagnose, paste, press, write

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'


def test_a_paste_by_keyboard_shows_its_lines_and_copies_with_one_click(page, server, stock):
    text = "004 (4711.000.000) 2026-03-02 09:23:18 Job was evicted.\n...\n" + HELD
    expect(page.locator("textarea")).to_be_focused()
    paste(page, text)
    for key in ("x", "Backspace"):
        page.keyboard.press(key)
    page.keyboard.press("Control+Enter")
    expect(page.locator("h1")).to_have_text(stock.case(HELD_CASE).title)
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator(".line.decisive[data-number='4']")).to_contain_text("gone over cgroup memory limit")
    expect(page.locator(".line.symptom").first).to_contain_text("Job was evicted")

    press(page, "condor_release 4711.0")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert clipboard(page) == "condor_release 4711.0"
    page.evaluate("() => { navigator.clipboard.writeText = undefined }")  # as over plain HTTP
    press(page, "Copy ticket reply")
    expect(page.locator("#toast")).to_contain_text("ticket reply")
    assert clipboard(page) == server.anyone.post("/v1/reply", content=text).text

    press(page, "Make safe to share")
    expect(page.get_by_role("dialog")).to_contain_text("memory limit")
    expect(page.get_by_role("dialog")).not_to_contain_text("node57")
    press(page, "Close")

    press(page, HELD_CASE)
    expect(page).to_have_url(f"{server.url}/cases/{HELD_CASE}")
    page.go_back()
    expect(page.locator(".diagnosis")).to_be_visible()
    page.go_back()
    expect(page.locator("textarea")).to_have_value(text)
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_dropped_files_are_decoded_and_long_ones_folded(page):
    files = {"job.log.gz": gzip.compress((ROUTINE * 5000 + HELD).encode()), "StarterLog": ROUTINE.encode("utf-16")}
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [[name, list(data)] for name, data in files.items()],
    )
    page.dispatch_event("textarea", "drop", {"dataTransfer": transfer})
    expect(page.locator(".line.decisive[data-number='5002']")).to_be_in_viewport()
    expect(page.get_by_role("group", name="StarterLog")).to_have_text(ROUTINE)
    expect(page.locator(".fold")).to_have_text("4,990 more lines")
    page.locator(".fold").click()
    expect(page.locator(".fold")).to_have_text("4,790 more lines")


def test_the_other_verdicts_and_bad_input_are_said_plainly(page):
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_have_text("Paste a log first.")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    chooser.value.set_files({"name": "core", "mimeType": "application/json", "buffer": bytes(range(256))})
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
    page.goto("cases/no-such")
    expect(page.locator("main")).to_contain_text("No case has the id 'no-such'")


def test_the_api_reference_lists_every_route(page, server):
    press(page, "API")
    paths = server.anyone.get("/openapi.json").json()["paths"]
    listed = page.locator("summary > samp").and_(page.locator(":visible"))
    expect(listed).to_have_count(sum(map(len, paths.values())))
    assert set(listed.all_inner_texts()) == paths.keys()


def test_no_view_is_wider_than_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    diagnose(page, HELD + "x" * 500)
    for path in (None, "", "cases", f"cases/{HELD_CASE}", f"cases/{HELD_CASE}/edit", "add", "manage", "docs"):
        if path is not None:
            page.goto(path)
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        assert page.evaluate("document.documentElement.scrollWidth") == 340, path
