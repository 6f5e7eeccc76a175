"""DAG files: their nodes, dependencies, variables and scripts, through includes and splices."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from kb.parsing.submit import ReadFile, logical_lines
from kb.patterns import regex

_NODE_WORDS = {"JOB", "NODE", "FINAL", "PROVISIONER", "SERVICE", "SUBDAG"}
_VARIABLE = regex(r'([+\w.]+)\s*=\s*"((?:[^"\\]|\\.)*)"')
_SCRIPT = regex(
    r"(?i)\s*SCRIPT\s+(?:DEFER\s+\S+\s+\S+\s+|DEBUG\s+(?P<log>\S+)\s+\S+\s+){0,2}(?P<type>PRE|POST|HOLD)\s+(?P<node>\S+)"
)
_MOST_FILES = 1000  # a DAG may splice itself


@dataclass(slots=True)
class Node:
    name: str  # inside a splice, as DAGMan writes it: `splice+node`
    file: str  # its submit file or sub-DAG
    folder: str = ""  # where it runs, from the DAG's folder
    is_subdag: bool = False
    inline: str | None = None  # its submit description, where the DAG file holds it
    variables: dict[str, str] = field(default_factory=dict)  # by lower-case name
    scripts: dict[str, str] = field(default_factory=dict)  # each SCRIPT line, by PRE, POST or HOLD
    script_logs: list[str] = field(default_factory=list)  # the files of SCRIPT DEBUG
    children: set[str] = field(default_factory=set)


@dataclass(slots=True)
class Dag:
    nodes: dict[str, Node] = field(default_factory=dict)

    def descendants(self, names: Iterable[str]) -> list[str]:
        """The nodes that wait for any of these, in the order of the file."""
        found: set[str] = set()
        waiting = [name for name in names if name in self.nodes]
        while waiting:
            new = self.nodes[waiting.pop()].children - found
            found |= new
            waiting += new
        return [name for name in self.nodes if name in found]


def parse_dag(text: str, read: ReadFile = lambda _: None) -> Dag:
    """`read` supplies included and spliced files. Lines that DAGMan would refuse are passed over."""
    return _Parser(read).parse(text, "", "")


class _Parser:
    def __init__(self, read: ReadFile) -> None:
        self._read = read
        self._open: list[str] = []
        self._opened = 0

    def parse(self, text: str, prefix: str, folder: str) -> Dag:
        dag = Dag()
        splices: dict[str, Dag] = {}
        descriptions: dict[str, str] = {}
        later: list[str] = []  # these may come before the nodes that they name
        lines = self._lines(text, folder)
        for line in lines:
            word, *rest = line.split()
            word = word.upper()
            rest = rest[1:] if word == "SUBDAG" else rest
            if len(rest) < 2:
                continue
            inline = _inline(rest[1], lines) if word in _NODE_WORDS or word == "SUBMIT-DESCRIPTION" else None
            if word in _NODE_WORDS:
                node = Node(prefix + rest[0], rest[1].strip('"'), _folder(folder, rest), word == "SUBDAG", inline)
                dag.nodes[node.name] = node
            elif inline is not None:
                descriptions[rest[0]] = inline
            elif word == "SPLICE":
                inner = _folder(folder, rest)
                for spliced in self._enter(posixpath.join(inner, rest[1])):
                    splices[rest[0]] = self.parse(spliced, f"{prefix}{rest[0]}+", inner)
            else:
                later.append(line)
        for node in dag.nodes.values():
            node.inline = node.inline or descriptions.get(node.file)
        for line in later:
            _apply(line, dag, splices, prefix)
        for splice in splices.values():
            dag.nodes |= splice.nodes
        return dag

    def _lines(self, text: str, folder: str) -> Iterator[str]:
        for _, line in logical_lines(text):
            word, *rest = line.split()
            if word.upper() == "INCLUDE" and len(rest) == 1:
                for included in self._enter(posixpath.join(folder, rest[0])):
                    yield from self._lines(included, folder)
            else:
                yield line

    def _enter(self, path: str) -> Iterator[str]:
        """The file's text, unless it is missing or includes itself."""
        path = posixpath.normpath(path)
        self._opened += 1
        if (
            path not in self._open
            and len(self._open) < 50
            and self._opened < _MOST_FILES
            and (found := self._read(path))
        ):
            self._open.append(path)
            yield found[1]
            self._open.pop()


def _inline(opening: str, lines: Iterator[str]) -> str | None:
    if opening != "{" and not opening.startswith("@="):
        return None
    end = "}" if opening == "{" else f"@{opening[2:]}"
    body = []
    for line in lines:
        if line.startswith(end):
            break
        body.append(line)
    return "\n".join(body)


def _folder(outer: str, words: list[str]) -> str:
    named = [folder for word, folder in pairwise(words[2:]) if word.upper() == "DIR"]
    return posixpath.join(outer, named[0].strip('"')) if named else outer


def _apply(line: str, dag: Dag, splices: dict[str, Dag], prefix: str) -> None:
    def named(name: str) -> list[Node]:
        if name.upper() == "ALL_NODES":
            return list(dag.nodes.values())
        return [dag.nodes[prefix + name]] if prefix + name in dag.nodes else []

    words = line.split()
    upper = line.upper().split()
    if upper[0] == "VARS":
        variables = {name.lower(): re.sub(r"\\(.)", r"\1", value) for name, value in _VARIABLE.findall(line)}
        for node in named(words[1]):
            node.variables |= variables
    elif script := _SCRIPT.match(line):
        for node in named(script["node"]):
            node.scripts[script["type"].upper()] = line
            node.script_logs += filter(None, [script["log"]])
    elif upper[0] == "PARENT" and "CHILD" in upper:
        at = upper.index("CHILD")
        parents = [node for name in words[1:at] for node in (_last(splices[name]) if name in splices else named(name))]
        children = {
            node.name
            for name in words[at + 1 :]
            for node in (_first(splices[name]) if name in splices else named(name))
        }
        for parent in parents:
            parent.children |= children


def _first(splice: Dag) -> list[Node]:
    children = {child for node in splice.nodes.values() for child in node.children}
    return [node for node in splice.nodes.values() if node.name not in children]


def _last(splice: Dag) -> list[Node]:
    return [node for node in splice.nodes.values() if node.children.isdisjoint(splice.nodes)]
