"""What holds without a browser."""

import re
from urllib.parse import urljoin

import pytest


@pytest.mark.parametrize("path", ["/", "/docs", "/cases/any", "/cases/any/edit"])
def test_a_view_loads_only_its_own_files_under_a_strict_policy(server, path):
    response = server.anyone.get(path)
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "<textarea" in response.text
    for address in re.findall(r'(?:href|src)="([^"#]+)"', response.text):
        target = urljoin(str(response.url), address)
        assert target.startswith(f"{server.url}/")
        assert server.anyone.get(target).status_code == 200


def test_static_files_are_revalidated_and_nothing_else_is_served(server):
    etag = server.anyone.get("/static/app.js").headers["etag"]
    assert server.anyone.get("/static/app.js", headers={"If-None-Match": etag}).status_code == 304
    assert server.anyone.get("/static/..%2Fpages.py").status_code == 404
