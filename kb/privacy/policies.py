"""What each use of a text must leave out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from kb.parsing.unescaped import apply_edits
from kb.privacy.secrets import find_secrets

_EXCERPT = 40  # characters before a removal


class Removal(NamedTuple):
    field: str  # empty for a bare text
    line: int
    excerpt: str  # as it is kept, so without the secret

    def __str__(self) -> str:
        return f"Removed a secret from {f'the {self.field}' if self.field else f'line {self.line}'}: {self.excerpt}"


@dataclass(frozen=True, slots=True)
class Policy:
    replace_names: Callable[[str], str] | None = None

    def clean(self, text: str) -> str:
        """The same text, line for line, without what the policy forbids."""
        return self.replace_names(text) if self.replace_names else apply_edits(text, find_secrets(text))

    def clean_data(self, data: Any) -> Any:
        """Dicts and lists with each text in them cleaned."""
        if isinstance(data, dict):
            return {name: self.clean_data(value) for name, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.clean_data(item) for item in data]
        return self.clean(data) if isinstance(data, str) else data

    def removals(self, data: Any, field: str = "") -> Iterator[Removal]:
        """The secrets that cleaning takes out of a text, or of dicts and lists of texts, to tell their author."""
        if isinstance(data, dict):
            for name, value in data.items():
                yield from self.removals(value, name)
        elif isinstance(data, list | tuple):
            for item in data:
                yield from self.removals(item, field)
        elif isinstance(data, str):
            for number, (given, kept) in enumerate(zip(data.split("\n"), ANSWERS.clean(data).split("\n"), strict=True)):
                if given != kept:
                    end = kept.rfind("[removed]") + len("[removed]")
                    yield Removal(field, number + 1, kept[max(end - _EXCERPT, 0) : end].strip())


def _without_addresses(text: str) -> str:
    from kb.privacy.addresses import scrub

    return scrub(ANSWERS.clean(text))


def _without_names(text: str) -> str:
    from kb.privacy.sharing import redact

    return redact(text)


ANSWERS = Policy()
STORAGE = Policy(_without_addresses)
SHARING = Policy(_without_names)
