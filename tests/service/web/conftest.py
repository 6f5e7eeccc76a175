import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.conftest import TOKEN, serving

_PATIENCE_MILLISECONDS = 30_000
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def program(what, variable, *names):
    """The path of a program that some tests need. Without it they are skipped, and the summary says so."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    paths = (shutil.which(name, path=search) for name in (os.environ.get(variable), *names) if name)
    return next(filter(None, paths), None) or pytest.skip(
        f"{what} was NOT tested: install {names[0]}, or name it in {variable}"
    )


@pytest.fixture(scope="package")
def browser():
    path = program("the web page", "CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_OFFLINE)


@pytest.fixture(scope="package")
def server(private_home, tmp_path_factory):
    """Under a path prefix, which every test of the page thereby checks."""
    with serving(tmp_path_factory.mktemp("web") / "cases.db", "--path-prefix", "/desk/kb") as running:
        yield running


@pytest.fixture
def visit(browser):
    """Open a service's first view as a new user.

    The test fails on a script error, a breach of the CSP, or a request outside the service.
    """
    faults = []

    def opened(url, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        context = contexts.enter_context(browser.new_context(base_url=f"{url}/", permissions=permissions, **options))
        context.set_default_timeout(_PATIENCE_MILLISECONDS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: url not in request.url and faults.append(request.url))
        page.goto("")
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        return page

    with ExitStack() as contexts:
        yield opened
    assert faults == []


@pytest.fixture
def page(visit, server):
    return visit(server.url)


@pytest.fixture
def staff_page(page):
    return signed_in(page)


def signed_in(page, token=TOKEN):
    press(page, "Staff sign-in")
    sign_in(page, token)
    expect(page.locator("#session")).to_contain_text("Sign out")
    return page


def field(page, name):
    return page.get_by_role("textbox", name=name)


def choose_files(page, button, files):
    """`files` maps names to their text or bytes."""
    with page.expect_file_chooser() as chooser:
        press(page, button)
    contents = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    chooser.value.set_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in contents.items()]
    )


def drop(page, files):
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
            return transfer;
        }""",
        [[name, list(data.encode() if isinstance(data, str) else data)] for name, data in files.items()],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": transfer})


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
    write(page.get_by_label("Token", exact=True), token)
    press(page, "Sign in")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def tab_to(page, name):
    """Press Tab until the control with this text has the focus."""
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == name:
            return
    pytest.fail(f"Tab never reaches {name}")
