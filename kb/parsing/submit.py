"""Submit files: their commands, macros, includes and queue statements. Nothing in them is ever run."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kb.patterns import regex

Variables = Mapping[str, str]  # by lower-case name
ReadFile = Callable[[str], tuple[str, str] | None]  # from a name as written to the file's own name and its text

MACRO = regex(r"(?P<late>\$)?\$(?P<function>[A-Za-z_]*)\((?P<name>[^():,]*)(?:[:,](?P<default>[^()]*))?\)")
_ASSIGNMENT = regex(r"(\+?[A-Za-z_][\w.]*)\s*(@?)=\s*(.*)")
_INCLUDE = regex(r"include(?:\s+ifexist)?\s*:\s*(.*[^|\s])", re.IGNORECASE)  # `include : x |` would run x
_CONDITION = regex(r"(if|elif|else|endif)\b\s*(!?)\s*(.*)", re.IGNORECASE)
_QUEUE = regex(r"queue(?:\s+(.*))?", re.IGNORECASE)
_LOOP = regex(
    r"(?P<count>\d+|\$\(\w+\))?\s*(?P<names>[\w,\s]{0,500}?)\s*\b(?P<form>in|from|matching)\b\s*(?P<items>.*)",
    re.IGNORECASE,
)
_SAME_MACRO = {"clusterid": "cluster", "procid": "process", "itemindex": "row"}
_SPELLINGS = {"initialdir": ("initial_dir", "iwd"), "error": ("stderr",), "output": ("stdout",), "input": ("stdin",)}
_DEEPEST = 10  # includes and macros that refer to themselves end here
_LONGEST_VALUE = 100_000
_MOST_MACROS = 200


class Command(NamedTuple):
    name: str
    value: str
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.name} = {self.value}"


@dataclass(slots=True)
class Queue:
    """A queue statement, with the commands in force at it."""

    commands: dict[str, Command]  # by lower-case name
    count: int | None = 1  # jobs for each row; None where a macro hides it
    names: tuple[str, ...] = ()  # the variables that each row sets
    rows: list[str] | None = None  # None where the file does not list them

    @property
    def size(self) -> int | None:
        if self.count is None or (self.names and self.rows is None):
            return None
        return self.count * (1 if self.rows is None else len(self.rows))

    def variables(self, index: int) -> dict[str, str]:
        """What the statement sets for its job number `index`, as far as the file shows."""
        if not self.count:
            return {}
        row, step = divmod(index, self.count)
        known = {"row": str(row), "step": str(step)}
        if self.rows and row < len(self.rows):
            values = re.split(r"\s*,\s*|\s+", self.rows[row], maxsplit=len(self.names) - 1)
            known |= dict(zip(self.names, values if len(self.names) > 1 else [self.rows[row]], strict=False))
        return known


@dataclass(frozen=True, slots=True)
class Description:
    """What a submit file says about one job."""

    queue: Queue
    variables: Variables

    def command(self, name: str) -> Command | None:
        spellings = (name, name.replace("_", ""), *_SPELLINGS.get(name, ()))
        return next((self.queue.commands[each] for each in spellings if each in self.queue.commands), None)

    def value(self, name: str) -> str | None:
        """A command's value with its macros expanded. One whose value is not known stays as written."""
        command = self.command(name)
        return (command and self.expand(command.value).strip()) or None

    def expand(self, text: str) -> str:
        for _ in range(_DEEPEST):
            expanded = MACRO.sub(self._macro_value, text, count=_MOST_MACROS)
            if expanded == text or len(expanded) > _LONGEST_VALUE:
                break
            text = expanded
        return text

    def given(self, variables: Variables) -> "Description":
        return Description(self.queue, {**self.variables, **variables})

    def _macro_value(self, macro: re.Match[str]) -> str:
        key, name, function = macro_key(macro), macro_name(macro), macro["function"]
        if key in self.variables:
            return self.variables[key]
        command = None if name in self.queue.names else self.queue.commands.get(name)
        value = self.variables.get(name, command and command.value)
        if macro["late"] or (value is None and (function or name in self.queue.names or macro["default"] is None)):
            return macro[0]
        if not function:
            return macro["default"] if value is None else value
        if value is not None and re.fullmatch("F[pnx]+", function) and "$" not in value:
            return _parts_of_path(value, function)
        return macro[0]


@dataclass(slots=True)
class SubmitFile:
    name: str
    commands: list[Command] = field(default_factory=list)
    queues: list[Queue] = field(default_factory=list)

    def describe(self, job_id: str | None = None, variables: Variables | None = None) -> Description:
        """The file's words for this job. Without an id, $(Cluster) and $(Process) stay as they are."""
        if job_id is None:
            return Description(self.queues[0], variables or {})
        cluster, _, process = job_id.partition(".")
        index = int(process or 0)
        for queue in self.queues:
            if queue.size is None or index < queue.size or queue is self.queues[-1]:
                break
            index -= queue.size
        known = {"cluster": cluster, "process": process or "0"}
        return Description(queue, {**queue.variables(index), **known, **(variables or {})})


def parse_submit(text: str, name: str = "-", read: ReadFile = lambda _: None) -> SubmitFile:
    """`read` supplies included files and lists of items. A file without a queue statement describes one job."""
    submit = SubmitFile(name)
    in_force: dict[str, Command] = {}
    _parse_into(submit, in_force, text, name, read, {name})
    submit.queues = submit.queues or [Queue(in_force)]
    return submit


def macro_name(macro: re.Match[str]) -> str:
    name = macro["name"].strip().lower()
    return _SAME_MACRO.get(name, name)


def macro_key(macro: re.Match[str]) -> str:
    """The key under which `Description.variables` may hold this macro's value."""
    return macro[0].lower() if macro["function"] or macro["late"] else macro_name(macro)


def file_list(value: str) -> list[str]:
    return [name.strip() for name in value.split(",") if name.strip()]


def logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Lines without comments, joined where one ends in a backslash, each with the number of its first."""
    start, pieces = 0, []
    for number, line in enumerate(map(str.strip, [*text.split("\n"), ""]), 1):
        if line.startswith("#"):
            continue
        start = start or number
        pieces.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            if joined := "".join(pieces):
                yield start, joined
            start, pieces = 0, []


def _parse_into(
    submit: SubmitFile, in_force: dict[str, Command], text: str, file: str, read: ReadFile, included: set[str]
) -> None:
    lines = _taken_branches(logical_lines(text), in_force)
    for number, line in lines:
        if assignment := _ASSIGNMENT.fullmatch(line):
            name, is_block, value = assignment.groups()
            if is_block:
                value = "\n".join(_lines_until(lines, f"@{value}"))
            if earlier := in_force.get(name.lower()):  # as in `arguments = $(arguments) --more`
                before, _, after = value.partition(f"$({name})")
                value = f"{before}{earlier.value}{after}" if before != value else value
            in_force[name.lower()] = command = Command(name, value, file, number)
            submit.commands.append(command)
        elif statement := _QUEUE.fullmatch(line):
            submit.queues.append(_queue(statement[1] or "", dict(in_force), lines, read))
        elif (include := _INCLUDE.fullmatch(line)) and len(included) < _DEEPEST:
            found = read(Description(Queue(in_force), {}).expand(include[1]))
            if found and found[0] not in included:
                included.add(found[0])
                _parse_into(submit, in_force, found[1], found[0], read, included)


def _taken_branches(lines: Iterator[tuple[int, str]], in_force: dict[str, Command]) -> Iterator[tuple[int, str]]:
    """A condition that only condor_submit can judge, such as one on the version, counts as true."""
    blocks: list[str] = []  # for each open `if`: taking, waiting or done
    for number, line in lines:
        condition = None if _ASSIGNMENT.fullmatch(line) else _CONDITION.fullmatch(line)
        if condition is None:
            if all(block == "taking" for block in blocks):
                yield number, line
            continue
        word, test = condition[1].lower(), Description(Queue(in_force), {}).expand(condition[3]).lower().split()
        holds = test[-1] in in_force if test[:1] == ["defined"] else test not in (["false"], ["no"], ["0"])
        state = "taking" if holds != bool(condition[2]) else "waiting"
        if word == "if":
            blocks.append(state)
        elif blocks and word == "endif":
            blocks.pop()
        elif blocks:
            blocks[-1] = state if blocks[-1] == "waiting" else "done"


def _lines_until(lines: Iterator[tuple[int, str]], end: str) -> Iterator[str]:
    for _, line in lines:
        if line.startswith(end):
            return
        yield line


def _queue(arguments: str, commands: dict[str, Command], lines: Iterator[tuple[int, str]], read: ReadFile) -> Queue:
    expand = Description(Queue(commands), {}).expand
    loop = _LOOP.fullmatch(arguments)
    count = expand((loop["count"] if loop else arguments) or "1").strip()
    queue = Queue(commands, int(count) if count.isdecimal() and len(count) < 10 else None)
    if loop is None:
        return queue
    queue.names = tuple(re.findall(r"\w+", loop["names"].lower())) or ("item",)
    form, items = loop["form"].lower(), expand(loop["items"])
    listed: list[str] | None = None
    if items.startswith("("):
        rest = [] if items.endswith(")") else _lines_until(lines, ")")
        listed = [items[1:].removesuffix(")"), *rest]
    elif form == "in" and not items.startswith("["):  # a slice renumbers the rows
        listed = [items]
    elif form == "from" and not items.startswith("[") and not items.endswith("|") and (found := read(items)):
        listed = found[1].split("\n")
    if listed is not None and form != "matching":
        rows = listed if form == "from" else re.split(r"[,\s]+", " ".join(listed))
        queue.rows = [row.strip() for row in rows if row.strip()]
    return queue


def _parts_of_path(path: str, function: str) -> str:
    folder, slash, name = path.rpartition("/")
    stem, dot, extension = name.rpartition(".") if "." in name else (name, "", "")
    parts = {"p": folder + slash, "n": stem, "x": dot + extension}
    return "".join(part for letter, part in parts.items() if letter in function)
