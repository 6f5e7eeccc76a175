"""What a program can tell about a fix: made-up figures, restarts without a warning, and names that do not exist."""

import fnmatch
import re
from collections.abc import Iterator
from functools import cache

from kb.answer.filling import names_used, value_names
from kb.model.case import Case
from kb.tables import DATA, read_table

_CODE = re.compile(r"`([^`]+)`")
_GAP = re.compile(r"<[^<>]*>|\{[\w.]+\}")
_FIGURE = re.compile(
    r"(?i)\b(?:\w*request_?(?:memory|disk)|allowed_?\w+_?duration|max_?runtime)(?:\s*=\s*|\s+)['\"]?\d"
)
_FILE_NAME = re.compile(
    r"(?<![\w/$).*-])(?:\./)?[\w-]+\.(?:txt|dat|csv|root|h5|sub|dag|sh|py|sif|tar|tgz|in|out|err|log)\b"
)
_RESTART = re.compile(
    r"(?:sudo )?(?:condor_restart|condor_off|systemctl (?:restart|stop) condor|reboot)\b(?!.*-peaceful)"
)
_KNOB = re.compile(
    r"(?:\w+\.)?([A-Z][A-Z\d*]*(?:_[A-Z\d*]+)+) = |condor_config_val(?: -(?!dump)\w+)*((?: [A-Z][A-Z\d_]+)+)$"
)
_SUBMIT_COMMAND = re.compile(r"(?!vm_|ec2_|gce_|azure_|\w+_oauth_)([a-z]+(?:_[a-z\d]+)+) = ")


def advice_problems(case: Case) -> Iterator[str]:
    names = value_names(case)
    for name in names_used(case):
        if case.layer == "stock" and name not in names and "." not in name:
            yield f"nothing supplies the value {{{name}}}"
    for code in (code for step in (*case.fix, *case.exact_fix) for code in _CODE.findall(step)):
        yield from (f"fix: `{code}` {problem}" for problem in _code_problems(_GAP.sub("*", code), case))


def _code_problems(code: str, case: Case) -> Iterator[str]:
    if _FIGURE.search(code):
        yield "has a made-up figure, which may lower the job's request; use {more_memory}, {more_disk} or {more_time}"
    # A site's own commands may well name its real files.
    if (case.layer == "stock" or code.startswith("condor_")) and " " in code and (file := _FILE_NAME.search(code)):
        yield f"has the made-up file name {file[0]}; use {{path}}, or a gap such as <your file>"
    if _RESTART.match(code) and "running job" not in " ".join(case.fix).lower():
        yield 'stops daemons, and no step says what that does to "running jobs"'
    for found in _KNOB.finditer(code) if code[0].isupper() or code.startswith("condor_config_val") else ():
        for knob in (found[1] or found[2]).split():
            if "*" not in knob and not _knobs().fullmatch(knob):
                yield f"names {knob}, which is no knob of HTCondor's"
    command = _SUBMIT_COMMAND.match(code)
    if command and command[1] not in read_table("submit")["commands"]:
        yield f"names {command[1]}, which is no submit command"


@cache
def _knobs() -> re.Pattern[str]:
    lines = (DATA / "knobs.txt").read_text(encoding="utf-8").splitlines()
    return re.compile("|".join(fnmatch.translate(name) for line in lines if line[0] != "#" for name in line.split()))
