"""Two editors at once. Neither may lose a word."""

import random

import pytest
from playwright.sync_api import expect

from ingest.importer import import_mail
from kb.layers import CaseLayers
from tests.service.api.samples import case, mail, message
from tests.service.web.conftest import clipboard, field, press, write

ANY_REVISION = {"If-Match": "*"}


@pytest.fixture
def editing(staff_page, server, tmp_path):
    """Open a case or a draft in its form, and give its path in the API."""

    def opened(kind, word):
        fields = case(word, cause="It ran dry. Nobody saw.", fix=["One.", "Two.", "Three."])
        if kind == "cases":
            server.staff.post("/v1/cases", json=fields).raise_for_status()
        else:
            (tmp_path / "list.mbox").write_text(mail(word))
            import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])
            server.staff.put(f"/v1/drafts/jobs-die-at-the-{word}-gateway", json=fields, headers=ANY_REVISION)
        staff_page.goto(f"cases/{word}/edit" if kind == "cases" else f"drafts/{word}")
        expect(field(staff_page, "Step 3")).to_have_value("Three.")
        return f"/v1/{kind}/{word}"

    return opened


@pytest.mark.parametrize(("kind", "word", "save"), [("cases", "avocet", "Save"), ("drafts", "stilt", "Save draft")])
def test_both_editors_keep_their_words(staff_page, server, editing, kind, word, save):
    page, path = staff_page, editing(kind, word)
    theirs = {
        "title": "Their title",
        "cause": "It ran dry at noon. Nobody saw.",
        "fix": ["Their one.", "Two.", "Their three."],
        "signatures": [message(word), message("their")],
    }
    server.staff.put(path, json=server.staff.get(path).json() | theirs, headers=ANY_REVISION).raise_for_status()
    mine = {"Title": "My title", "Cause": "It ran dry. Few saw.", "Step 2": "My two.", "Step 3": "My three."}
    for name, text in mine.items():
        write(field(page, name), text)
    press(page, "+ Add a signature")
    page.keyboard.type(message("mine"))
    press(page, save)
    expect(page.locator(".notice.bad")).to_contain_text("Their three.")
    press(page, "Put my edits on top of theirs")
    expect(page.get_by_role("alert")).to_contain_text("Fix: you both wrote here")
    press(page, save)
    expect(page.locator("#toast")).to_have_text("Saved.")
    stored = server.staff.get(path).json()
    assert {name: stored[name] for name in theirs} == {
        "title": "Their title / My title",
        "cause": "It ran dry at noon. Few saw.",
        "fix": ["Their one.", "My two.", "Their three.", "My three."],
        "signatures": [message(word), message("their"), message("mine")],
    }


def test_edits_to_a_draft_that_another_decided_can_be_copied(staff_page, server, editing):
    page, path = staff_page, editing("drafts", "curlew")
    write(field(page, "Step 2"), "My two.")
    server.staff.post(f"{path}/approve").raise_for_status()
    press(page, "Save draft")
    press(page, "Copy my edits")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert clipboard(page) == "Fix\nOne.\nMy two.\nThree."


def test_a_stale_page_can_still_advise_and_retire(staff_page, server):
    page = staff_page
    server.staff.post("/v1/cases", json=case("plover")).raise_for_status()
    page.goto("cases/plover")
    press(page, "Site advice")
    write(field(page, "Advice"), "Mine.")
    server.staff.put("/v1/cases/plover/advice", json={"advice": "Theirs."}).raise_for_status()
    press(page, "Save advice")
    expect(page.get_by_role("alert")).to_contain_text("Theirs.")
    press(page, "Put my edits on top of theirs")
    server.staff.delete("/v1/cases/plover").raise_for_status()  # no conflict with advice, so no question
    press(page, "Save advice")
    expect(page.locator("article .notice.advice")).to_contain_text("Theirs. Mine.")

    server.staff.put("/v1/cases/plover/advice", json={"advice": "Later."}).raise_for_status()
    press(page, "Restore")
    expect(page.get_by_role("alert")).to_contain_text("nothing was done")
    expect(page.locator("article .notice.advice")).to_contain_text("Later.")
    press(page, "Restore")
    expect(page.locator("#toast")).to_have_text("Restored.")


def edited(items, editor, chance):
    """With some items dropped, rewritten, added and moved."""
    result = [item for item in items if chance.random() > 0.2]
    result = [f"{editor} rewrote {item}" if chance.random() < 0.3 else item for item in result]
    for number in range(chance.randrange(3)):
        result.insert(chance.randint(0, len(result)), f"{editor} added {number}.")
    if result and chance.random() < 0.2:
        result.insert(chance.randrange(len(result)), result.pop())
    return result


def test_a_merge_holds_all_that_either_wrote_or_both_kept(page):
    chance = random.Random(1)
    bases = [[f"item {number}." for number in range(chance.randrange(7))] for _ in range(500)]
    trios = [(base, edited(base, "they", chance), edited(base, "I", chance)) for base in bases]
    merged = page.evaluate(
        """async trios => {
            const { mergeLists, mergeTexts } = await import(new URL("static/merge.js", location));
            const asText = (items) => items.join(" ");
            return trios.map((trio) => [mergeLists(...trio).value, mergeTexts(...trio.map(asText)).value ?? ""]);
        }""",
        [list(trio) for trio in trios],
    )
    for (base, theirs, mine), (items, text) in zip(trios, merged, strict=True):
        wanted = ({*theirs, *mine} - {*base}) | ({*theirs} & {*mine})
        assert wanted <= set(items) <= {*theirs, *mine}
        assert len(items) == len(set(items))
        assert text == " ".join(items)
