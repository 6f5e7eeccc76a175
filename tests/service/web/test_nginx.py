"""Behind a real nginx, with TLS and a path prefix."""

import json
import re
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.service.api.samples import HELD, HELD_CASE, ROUTINE, case, eventually
from tests.service.web.conftest import choose_files, diagnose, press, program, signed_in

MANUAL = Path(__file__).parents[3] / "docs" / "service.md"
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/certificate.pem;
        ssl_certificate_key {folder}/key.pem;
        {manuals_location}
        location /help/kb {{
            rewrite ^/help/kb/?(.*) /$1 break;
            proxy_pass {upstream};
        }}
    }}
}}
"""


@pytest.fixture(scope="module")
def proxy(server, tmp_path_factory):
    """Gives its origin and its certificate. It passes /desk/kb on as the manual says, and strips /help/kb."""
    nginx = program("the service behind a proxy", "NGINX", "nginx")
    openssl = program("the service behind a proxy", "OPENSSL", "openssl")
    folder = tmp_path_factory.mktemp("nginx")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=kb"
    subprocess.run([openssl, *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    upstream = f"http://{urlsplit(server.url).netloc}"
    location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    location = location.replace("/kb/", "/desk/kb/").replace("http://127.0.0.1:8000", upstream)
    (folder / "nginx.conf").write_text(
        CONFIGURATION.format(port=port, folder=folder, manuals_location=location, upstream=upstream)
    )
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None
            yield f"https://127.0.0.1:{port}", folder / "certificate.pem"
        finally:
            process.terminate()


@pytest.mark.parametrize("prefix", ["/desk/kb", "/help/kb"])
def test_the_page_works_also_when_its_address_lacks_the_slash(browser, proxy, server, prefix):
    url, word = proxy[0] + prefix, f"{prefix[1:5]}bird"
    server.staff.post("/v1/cases", json=case(word)).raise_for_status()
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(ignore_https_errors=True, permissions=permissions) as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(page).to_have_url(f"{url}/")
        diagnose(page, ROUTINE)
        choose_files(page, "Add files", {"job.log": HELD})
        press(page, HELD_CASE)
        expect(page).to_have_url(f"{url}/cases/{HELD_CASE}")
        page.goto(f"{url}/cases/{word}")
        press(signed_in(page), "Retire")
        expect(page.locator("main")).to_contain_text("This case is retired")


def test_match_asks_through_it_once_the_certificate_is_trusted(proxy, run, monkeypatch):
    origin, certificate = proxy
    command = ("match", "--json", "--server", f"{origin}/desk/kb")
    assert "certificate" in run(*command, stdin=HELD).err
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    large = ROUTINE * 25_000 + HELD  # over nginx's default limit of 1 MB
    assert json.loads(run(*command, stdin=large).out)["matches"][0]["id"] == HELD_CASE
