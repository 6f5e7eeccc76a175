"""Reading a job's own scripts, which show where it wrote its output and its errors."""

import re
from collections.abc import Sequence
from pathlib import Path

from kb.investigate.disk import KB, Disk, joined, shown
from kb.investigate.job_files import JobFiles
from kb.parsing.file_names import inputs_of
from kb.parsing.scripts import arguments_of, written_files

_MOST_SCRIPTS = 20
_MOST_BYTES = 64 * KB
_SCRIPT_NAME = re.compile(r"\.(?:sh|bash|py|R|r|jl|pl)$")


def read_scripts(jobs: Sequence[JobFiles]) -> None:
    texts: dict[Path, str | None] = {}
    for files in jobs:
        for path in _scripts_of(files) if files.job.state in ("succeeded", "failed", "held") else ():
            if path not in texts and len(texts) < _MOST_SCRIPTS:
                texts[path] = _read_script(path, files.disk)
            if text := texts.get(path):
                files.scripts[shown(path)] = text
        _follow_redirected_stderr(files)


def _scripts_of(files: JobFiles) -> list[Path]:
    ad = files.job.ad
    command = ad.text("Cmd") or (files.description and files.description.value("executable")) or ""
    inputs = filter(_SCRIPT_NAME.search, inputs_of(ad, files.description) or ())
    names = [command.removeprefix(f"{ad.text('Iwd')}/"), *inputs]
    return [joined(files.folder, name) for name in names if name and files.folder]


def _read_script(path: Path, disk: Disk) -> str | None:
    status = disk.status(path)
    text = disk.read(path, _MOST_BYTES) if status and status.st_size <= _MOST_BYTES and disk.is_file(path) else None
    return text if text and (text.startswith("#!") or _SCRIPT_NAME.search(path.name)) else None


def _follow_redirected_stderr(files: JobFiles) -> None:
    """If the job's stderr is empty, a file into which its script sent the errors stands for it."""

    def has_text(path: Path | None) -> bool:
        return bool(path and (status := files.disk.status(path)) and status.st_size)

    if not (files.scripts and files.folder) or has_text(files.streams.get("error")):
        return
    for written in written_files(next(iter(files.scripts.values())), arguments_of(files.job.ad, files.description)):
        if written.has_stderr and has_text(path := joined(files.folder, written.name)):
            files.streams["error"] = path
