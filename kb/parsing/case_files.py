"""Case files: one YAML document each."""

from pathlib import Path
from typing import Any

import yaml

from kb.errors import InvalidCase, KbError
from kb.model.case import Entry, parse_entry
from kb.parsing.decode import read_file

_DEEPEST_NESTING = 8
_MOST_VALUES = 10_000  # several times what the limits of a case allow


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """YAML would keep the last of two equal keys and lose the first in silence."""
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(problem="a field's name must be a word", problem_mark=key.start_mark)
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def load_yaml(text: str, origin: str) -> object:
    try:
        _refuse_deep_nesting(text)
        _refuse_multiplying_aliases(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InvalidCase(f"{origin}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InvalidCase(f"{origin}: not valid YAML: {' '.join(str(error).split())}") from None


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def read_entry(path: Path) -> Entry:
    try:
        text = read_file(path)
    except KbError as error:
        raise InvalidCase(str(error)) from None
    return parse_entry(load_yaml(text, str(path)), str(path))


def _refuse_deep_nesting(text: str) -> None:
    """The C loader recurses without a limit, and would crash."""
    if text.count("[") + text.count("{") + text.count("- ") + text.count("? ") < 500:
        return
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST_NESTING:
            raise ValueError("nested too deeply")


def _refuse_multiplying_aliases(text: str) -> None:
    """Aliases of aliases let a few lines stand for billions of values, or for themselves."""
    if "&" not in text or "*" not in text:
        return
    nodes, values = [yaml.compose(text, _Loader)], 0
    while nodes:
        node = nodes.pop()
        if isinstance(node, yaml.CollectionNode):
            inner = [part for pair in node.value for part in pair] if isinstance(node, yaml.MappingNode) else node.value
            nodes += inner
            if (values := values + len(inner)) > _MOST_VALUES:
                raise ValueError(f"with its aliases written out, it has over {_MOST_VALUES:,} values")
