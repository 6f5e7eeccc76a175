"""The files that a job names: its inputs, those that its programs could not find, and the folders that it makes."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from kb.model.classad import ClassAd
from kb.parsing.submit import Description, file_list
from kb.patterns import regex
from kb.tables import read_table

OUTPUT_HOLD = 12  # the hold code of a failed transfer of output

_QUOTED = regex(r"""(?<!\w)['"‘“`]([^'"’”`\n]{1,1000})['"’”`]""")
_BARE = regex(r"""(?<![^\s(<\[=])[\w.~/+-]{1,1000}(?=$|[\s:,;)>\]])""")
_LIKE_A_FILE = regex(r"/\w|\w\.[A-Za-z]\w*$")
_SPEAKER = regex(r"^\s*\S+?(?:: line \d+|:\d+(?::\d+)?|: \d+)?: ")  # as in `./run.sh: line 3: `
_PERL_PLACE = regex(r" at \S+ line \d+\b.*")  # where `die` was called, which is not the missing file
_MISSING_INPUT = regex(r"(?:reading from(?: file)?|[Oo]pen|directory) '?(/.+?)'?(?::| as )")
_SCRATCH = regex(r"^/.*/dir_\d+/(?:scratch/)?|^/srv/(?:scratch/)?")  # the job's own folder, also in a container
_PADDING = regex(r"(?<!\d)0+(?=\d)")
_SERIES_LETTER = regex(r"(?:(?<![A-Za-z])[A-Za-z]|(?<=[a-z])[A-Z])(?![A-Za-z])")  # as in `set_a` and `setB`
_LEAST_STEM = 4  # letters; shorter names differ by one letter without being a slip
_LAST_LINES = 200
_ENDING = 20  # lines


class Missing(NamedTuple):
    line: int
    name: str
    is_output: bool = False  # it was to be written, so what is missing is its folder
    is_absent: bool = True  # or the program says only that it could not open it


@cache
def pattern(name: str) -> re.Pattern[str]:
    given = read_table("why")[name]
    return re.compile(given if isinstance(given, str) else "|".join(given), re.IGNORECASE)


def inputs_of(ad: ClassAd, description: Description | None) -> list[str] | None:
    """The job's `transfer_input_files`. None where neither its own ad nor its submit file is at hand."""
    if "Iwd" in ad:
        return file_list(ad.text("TransferInput") or "")
    return file_list(description.value("transfer_input_files") or "") if description else None


def missing_files(stderr: str) -> Iterator[Missing]:
    """The names in the last lines that speak of a missing file; the last line first."""
    lines = stderr.rstrip().split("\n")
    for number in range(len(lines), max(len(lines) - _LAST_LINES, 0), -1):
        line = lines[number - 1][-2000:]
        if module := pattern("missing_module").search(line):
            yield from (Missing(number, f"{module[1]}.py"), Missing(number, f"{module[1]}/__init__.py"))
        is_absent = bool(pattern("missing_file").search(line))
        if not (is_absent or pattern("not_opened").search(line)) or line.startswith("    "):  # a traceback's source
            continue
        is_output = any(pattern("writing").search(before[:500]) for before in lines[max(number - 4, 0) : number])
        line = _PERL_PLACE.sub("", line)
        line = _SPEAKER.sub("", line) if line.count(": ") > 1 else line
        bare = [word.rstrip(".") for word in _BARE.findall(line) if _LIKE_A_FILE.search(word.rstrip("."))]
        before_colon = re.findall(r"^([\w.+-]+): ", line)
        for name in _QUOTED.findall(line) or bare or before_colon:
            if "://" not in name:
                yield Missing(number, posixpath.normpath(within_scratch(name) or name), is_output, is_absent)


def within_scratch(path: str) -> str | None:
    """The path as the job knows it, if it lies in the job's own folder."""
    return path[scratch.end() :] or "." if (scratch := _SCRATCH.match(path)) else None


def saved_files(stdout: str) -> dict[int, str]:
    """The files that a program's last lines say it has saved, by line."""
    ending = list(enumerate(stdout.rstrip().split("\n"), 1))[-_ENDING:]
    return {number: found[1] for number, line in ending if (found := pattern("says_saved").search(line[-300:]))}


def file_in_hold_reason(ad: ClassAd, inputs: Iterable[str]) -> str | None:
    """The file that HTCondor could not read on the access point, as the job names it where that is known."""
    found = _MISSING_INPUT.search(ad.text("HoldReason") or "")
    if not found:
        return None
    path = posixpath.normpath(found[1])
    named = (name for name in map(posixpath.normpath, inputs) if path == name or path.endswith(f"/{name}"))
    return max(named, key=len, default=None) or path.removeprefix(f"{ad.text('Iwd')}/")


def made_folders(script: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(script.split("\n"), 1):
        if not line.lstrip().startswith("#") and (found := pattern("makes_folder").search(line[:1000])):
            yield number, found[found.lastindex or 0]


def is_near_miss(written: str, meant: str) -> bool:
    """Whether one could be a slip of the fingers for the other. `in_3.csv` is no slip for `in_4.csv`."""
    limit = 1 if len(meant) < 9 else 2
    is_close = 0 < OSA.distance(written, meant, score_cutoff=limit) <= limit
    return is_close and len(meant) > 3 and re.findall(r"\d+", written) == re.findall(r"\d+", meant)


def is_similar(missing: str, existing: str) -> bool:
    """A near miss, the name with a further suffix, or the name with zeros before its number."""
    is_padded = _PADDING.sub("", missing) == _PADDING.sub("", existing)
    is_next_in_series = _SERIES_LETTER.sub("*", missing) == _SERIES_LETTER.sub("*", existing)
    stem = posixpath.basename(missing).partition(".")[0]
    is_short_name = len(stem) < _LEAST_STEM and not posixpath.basename(existing).startswith(f"{stem}.")
    is_slip = is_near_miss(missing, existing) and not (is_next_in_series or is_short_name)
    return is_padded or is_slip or existing.startswith(f"{missing}.")


def counted_from_one(name: str) -> str:
    """`in_0.csv` as `in_1.csv`, and any name without such a number as it is."""
    return re.sub(r"(?<!\d)(0*)0(?!\d)", r"\g<1>1", name)
