"""Ask about every error message in a checkout of HTCondor's source, given made-up values.

It lists those that are called clean, and those that are given with confidence to a case that cites another part of the
code. Both lists need a reader: the same fault is often reported from several places.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kb import Diagnosis
from kb.analyze import diagnose
from kb.index.catalog import Catalog
from kb.index.stock import load_stock

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(
    rf"\b(?P<call>dprintf|EXCEPT|debug_printf|debug_error|fprintf|formatstr(?:_cat)?|push_error|push_warning|pushf?)\s*\("
    rf'(?P<before>(?:[^;"]{{0,80}}?(?:"[A-Z_a-z]+"\s*,[^;"]{{0,60}}?)?)?)(?P<format>(?:{_STRING}\s*)+)(?=[,)])'
)
_SAYS_ERROR = re.compile(r"(?i)error|fail|cannot|can't|could ?n[o']t|unable|denied|invalid|refus|not found|missing")
_CONVERSION = re.compile(r"(?P<errno>(?i:errno)\W{0,4})?%[-+ #0-9.*]*(?:hh?|ll?|z|j)?(?P<kind>[a-zA-Z%])")
_LEFT_OUT = re.compile(r"test|/(?:nmi_tools|condor_contrib|gpu|deprecated)")


class SourceMessage(NamedTuple):
    file: Path  # within the checkout
    line: int
    text: str


def messages_in(checkout: Path) -> Iterator[SourceMessage]:
    seen = set()
    for path in sorted((checkout / "src").rglob("*.cpp")):
        file = path.relative_to(checkout)
        source = "" if _LEFT_OUT.search(file.as_posix()) else path.read_text(encoding="utf-8", errors="replace")
        for found in _CALL.finditer(source):
            wording = "".join(piece[1:-1] for piece in re.findall(_STRING, found["format"]))
            is_error = found["call"] in ("EXCEPT", "push_error") or _SAYS_ERROR.search(wording)
            if is_error and wording not in seen and len(wording.split()) > 2:
                seen.add(wording)
                text = rendered(wording)
                text = f'ERROR "{text}" at line 12 in file {path.name}' if found["call"] == "EXCEPT" else text
                yield SourceMessage(file, source.count("\n", 0, found.start()) + 1, text)


def rendered(wording: str) -> str:
    """A format string with made-up values. An error's number and text are those of "Permission denied"."""

    def value(found: re.Match[str]) -> str:
        before, is_last = wording[: found.start()].lower(), "%" not in wording[found.end() :]
        if found["kind"] != "s":
            return (found["errno"] or "") + ("%" if found["kind"] == "%" else "13")
        if found["errno"] or (is_last and before.endswith(("%s: ", "%d (", "%d ", "%d, ", "%d: "))):
            return (found["errno"] or "") + "Permission denied"
        return "/srv/pool/item" if re.search(r"(?:file|dir\w*|path|open|log)\W{0,3}$", before) else "wombat"

    text = _CONVERSION.sub(value, wording).replace('\\"', '"').replace("\\'", "'")
    return " ".join(re.sub(r"\\[nrt]", " ", text).split())


def is_from_elsewhere(message: SourceMessage, diagnosis: Diagnosis) -> bool:
    first = diagnosis.matches[0]
    cited = [source.url or "" for source in first.sources]
    # The library is everyone's, so there the file must be the same, and elsewhere only the folder.
    is_shared = message.file.parent.name in ("condor_utils", "condor_tools")
    part = message.file.stem if is_shared else message.file.parent.name
    return first.kind == "cause" and not first.general and not any(f"/{part}" in url for url in cited)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--list", choices=("clean", "elsewhere", "unknown"), action="append", default=[])
    options = parser.parse_args(arguments)
    if not (options.checkout / "src").is_dir():
        parser.error(f"{options.checkout} has no src folder")
    catalog = Catalog.of_stock(load_stock())
    counts: Counter[str] = Counter()
    for message in messages_in(options.checkout):
        diagnosis = diagnose({"-": f"03/04/26 10:11:12 {message.text}"}, catalog, 1)
        outcome: str = diagnosis.verdict
        if outcome == "match" and is_from_elsewhere(message, diagnosis):
            outcome = "elsewhere"
        counts[outcome] += 1
        if outcome in options.list:
            case = "-" if outcome == "unknown" else next((m.id for m in diagnosis.matches + diagnosis.harmless), "-")
            print(f"{outcome}\t{case}\t{message.file}:{message.line}\t{message.text}")
    print(f"{counts.total():,} messages:", "; ".join(f"{name} {count:,}" for name, count in counts.most_common()))


if __name__ == "__main__":
    main()
