"""Which job wrote a stderr or stdout file."""

import posixpath
from collections.abc import Iterable
from functools import cached_property

from kb.model.job import Job
from kb.patterns import regex

_NUMBERS = regex(r"\d{1,12}")
_ATTRIBUTES = {"stderr": "Err", "stdout": "Out"}
_MOST_FOLDERS = 4  # of a path, from its end


class OutputOwners:
    def __init__(self, jobs: Iterable[Job]) -> None:
        self._jobs = {job.id: job for job in jobs}

    def of(self, path: str, kind: str | None) -> Job | None:
        return self.with_doubt(path, kind)[0]

    def with_doubt(self, path: str, kind: str | None) -> tuple[Job | None, int]:
        """It is told by the job's ad, the numbers in its name, a log of the same name, or there being only one job.

        The doubt is 0 where the ad or the whole id names the file, and grows with each weaker sign.
        """
        endings = _endings(path)
        numbers = [str(int(number)) for number in _NUMBERS.findall(endings[-1])]
        ids = {".".join(numbers[-2:]), f"{numbers[0]}.0" if len(numbers) == 1 else ""}
        for doubt, candidates in (
            *((0, self._index.get((kind or "", ending), [])) for ending in endings),
            (0, [self._jobs[name] for name in ids if name in self._jobs]),
            *((1, self._index.get((f"log and {kind}", _stem(ending)), [])) for ending in endings),
            (1, self._index.get(("proc", "".join(numbers[-1:])), [])),
            (2, self._index.get(("present", ""), [])),
            (2, self._index.get(("troubled", ""), [])),
        ):
            if len(candidates) == 1:
                return candidates[0], doubt
        return None, 0

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Job]]:
        index: dict[tuple[str, str], list[Job]] = {}
        for job in self._jobs.values():
            keys = [("proc", job.id.partition(".")[2]), ("present", "")]
            keys += [("troubled", "")] * (job.state != "succeeded")
            for kind, attribute in _ATTRIBUTES.items():
                if path := job.ad.text(attribute):
                    keys += [(kind, ending) for ending in _endings(posixpath.join(job.ad.text("Iwd") or "", path))]
                else:
                    logs = {moment.file for _, moment in job.transitions}
                    keys += [(f"log and {kind}", _stem(_endings(log)[0])) for log in logs]
            for key in () if job.is_earlier else keys:
                index.setdefault(key, []).append(job)
        return index


def _stem(path: str) -> str:
    return posixpath.splitext(path.lstrip("./"))[0]


def _endings(path: str) -> list[str]:
    """The longest first: a folder may have been copied elsewhere, and many jobs call their stderr alike."""
    parts = path.replace("\\", "/").split("/")[-_MOST_FOLDERS - 1 :]
    return ["/".join(parts[at:]) for at in range(len(parts))]
