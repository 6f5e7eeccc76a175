import os
import subprocess
import sys

from ingest.importer import import_mail
from kb.layers import CaseLayers
from tests.service.api.samples import mail, metric
from tests.service.conftest import TOKEN

EXAMPLES = os.environ.get("SCHEMATHESIS_EXAMPLES", "8")  # for each route; raise it for a longer search
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_5xx_and_no_undocumented_answer(server, tmp_path):
    (tmp_path / "list.mbox").write_text(mail("hoiho"))
    import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])
    options = {
        "--header": f"Authorization: Bearer {TOKEN}",
        "--checks": CHECKS,
        "--phases": "examples,fuzzing",
        "--max-examples": EXAMPLES,
        "--seed": "1",
        "--suppress-health-check": "all",
        "--request-timeout": "120",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    result = subprocess.run(
        [*command, *(f"{name}={value}" for name, value in options.items())],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    for route in server.anyone.get("/openapi.json").json()["paths"]:
        assert metric(server, "condor_kb_requests_total", route=route) > 0, route
    assert metric(server, "condor_kb_requests_total", status="201") > 0  # it got past validation
