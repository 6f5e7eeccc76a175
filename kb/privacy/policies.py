"""What each use of a text must leave out."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kb.privacy import steps
from kb.privacy.named_secrets import REMOVED

_BEFORE_A_REMOVAL = 30  # characters that are quoted with it


class Removal(NamedTuple):
    """A secret that was taken out of someone's text."""

    field: str  # empty for a bare text
    line: int
    excerpt: str  # as it is kept, so without the secret

    def __str__(self) -> str:
        return f"Removed a secret from {f'the {self.field}' if self.field else f'line {self.line}'}: {self.excerpt}"


class Policy:
    def __init__(self, *steps: Callable[[str], str]) -> None:
        self.steps = steps

    def clean(self, text: str) -> str:
        """The same text, line for line, without what the policy forbids."""
        for step in self.steps:
            text = step(text)
        return text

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
            lines = zip(data.split("\n"), self.clean(data).split("\n"), strict=True)
            for number, (given, kept) in enumerate(lines, 1):
                if kept.count(REMOVED) > given.count(REMOVED):
                    start, end = max(kept.find(REMOVED) - _BEFORE_A_REMOVAL, 0), kept.rfind(REMOVED) + len(REMOVED)
                    yield Removal(field, number, ("..." if start else "") + kept[start:end].strip()[:200])


# Shown to a log's owner, who needs its names. An author's case or advice is a future answer, so this is theirs too.
ANSWERS = Policy(steps.remove_secrets)
# A job's ad, submit file and stdout in a bundle. With `getenv`, the ad holds its owner's whole environment.
BUNDLES = Policy(steps.remove_secrets, steps.remove_environment_values)
# Kept from other people's mail. Hosts and settings stay, since advice is made of them.
STORAGE = Policy(steps.remove_secrets, steps.remove_random_environment_values, steps.replace_people_and_addresses)
# Read by strangers: a redacted log, or a paste that the service keeps.
SHARING = Policy(steps.rejoin_cut_words, steps.remove_secrets, steps.remove_environment_values, steps.number_names)
