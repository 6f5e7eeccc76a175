"""One name for each system error, whatever number or words a platform gives it."""

from typing import NamedTuple

from kb.tables import read_table


class Errno(NamedTuple):
    name: str
    numbers: tuple[int, ...]
    wordings: tuple[str, ...]


ERRNOS = [Errno(name, tuple(row["numbers"]), tuple(row["words"])) for name, row in read_table("errno").items()]
BY_NUMBER = {number: errno for errno in ERRNOS for number in errno.numbers}
BY_NAME = {errno.name: errno for errno in ERRNOS}
