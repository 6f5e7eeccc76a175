"""The main job in Firefox, driven over WebDriver BiDi."""

import json
import re
import subprocess

import pytest
from websockets.sync.client import connect

from tests.service.api.samples import HELD_CASE, eventually
from tests.service.web.conftest import program

CONTROL, ENTER, BACKSPACE = "\ue009", "\ue007", "\ue003"
OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def value(self, expression):
        answer = self._send(
            "script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True
        )
        return answer["result"].get("value")

    def press(self, *chords):
        """Each chord is a string of keys that are held together."""
        moves = [(move, key) for chord in chords for move in ("keyDown", "keyUp") for key in chord]
        keyboard = {"type": "key", "id": "keyboard", "actions": [{"type": move, "value": key} for move, key in moves]}
        self._send("input.performActions", context=self._context, actions=[keyboard])

    def _send(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(self._socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]


@pytest.fixture
def tab(tmp_path):
    firefox = program("the page in Firefox", "FIREFOX", "firefox-esr", "firefox")
    (tmp_path / "user.js").write_text(OFFLINE)
    output = tmp_path / "firefox.out"
    command = [firefox, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with output.open("w") as stream, subprocess.Popen(command, stdout=stream, stderr=stream) as process:
        try:
            address = eventually(lambda: re.search(r"listening on (ws://\S+)", output.read_text()))[1]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


def test_a_log_pasted_by_keyboard_gets_its_diagnosis(tab, server, stock):
    text = "Job has gone over cgroup memory limit of 2048 megabytes."
    tab.open(f"{server.url}/")
    eventually(lambda: tab.value("document.activeElement.name") == "log")
    tab.press(*text, "x", BACKSPACE, CONTROL + "a", CONTROL + "x")
    assert tab.value("document.activeElement.value") == ""
    tab.press(CONTROL + "v", CONTROL + ENTER)
    assert eventually(lambda: tab.value("document.querySelector('.line.decisive')?.textContent")) == text
    assert tab.value("document.querySelector('h1').textContent") == stock.case(HELD_CASE).title
