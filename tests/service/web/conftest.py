import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.conftest import TOKEN, serving

_PATIENCE_MILLISECONDS = 30_000
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("no browser, so the web page was NOT tested: install chromium, or name it in CHROMIUM")
    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_OFFLINE)


@pytest.fixture(scope="package")
def server(private_home, tmp_path_factory):
    """Under a path prefix, which every test of the page thereby checks."""
    with serving(tmp_path_factory.mktemp("web") / "cases.db", "--path-prefix", "/desk/kb") as running:
        yield running


@pytest.fixture
def page(browser, server):
    """The first view. The test fails on a script error, a breach of the CSP, or a request outside the service."""
    with browser.new_context(base_url=f"{server.url}/", permissions=["clipboard-read", "clipboard-write"]) as context:
        context.set_default_timeout(_PATIENCE_MILLISECONDS)
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: server.url not in request.url and faults.append(request.url))
        page.goto("")
        yield page
        assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def paste(page, text):
    """Over what the focused field holds, through the clipboard."""
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+A")
    page.keyboard.press("Control+V")


def write(field, text):
    """Over what the field holds, key by key."""
    field.click()
    field.press("Control+A")
    field.press("Backspace")
    field.press_sequentially(text)


def diagnose(page, text):
    page.get_by_label("The log", exact=True).click()
    paste(page, text)
    page.get_by_role("button", name="Diagnose").click()
    expect(page.locator(".diagnosis")).to_be_visible()


def sign_in(page, token=TOKEN):
    """In the dialog that is open."""
    write(page.get_by_label("Token"), token)
    press(page, "Sign in")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")
