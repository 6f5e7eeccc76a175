"""Decode the numbers in messages, by the version and platform that the paste shows."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from kb.model.diagnosis import Code
from kb.model.message import Event, Message
from kb.parsing import errno
from kb.parsing.tokens import Token, tokenize
from kb.patterns import AnyOf, regex
from kb.tables import read_table

_MOST_CODES = 8
_TRANSFER_HOLDS = (12, 13)
_TRANSFER_DIRECTION_SINCE = (9, 11, 1)
_HOLDS_WITH_ERRNO = frozenset({6, 7, 8, 9, 10, 12, 13, 14})
_LONGEST_TEXT = 8000
_VERSION = regex(r"\$CondorVersion:\s{1,8}(\d{1,3}\.\d{1,3}\.\d{1,3})|/condor-(\d{1,2}\.\d{1,3}\.\d{1,3})/")
_PLATFORM = regex(r"\$CondorPlatform:\s{1,8}(\S{1,80})")
_SIGNS = {
    "windows": AnyOf(r":\\[\\\w]", r"errno ?=? ?100\d\d\b", r"\.WIN32"),
    "macos": AnyOf(r"errno ?=? ?(?:54|60|61)\b(?!\) No data)", "/Users/", r"\.dylib"),
    "linux": AnyOf(r"errno ?=? ?(?:104|11[013]|122)\b", "/var/lib/condor", "/lib64/", r"\.so\.\d", "/cvmfs/"),
}
_INTERNAL_TRANSFER_CODE = regex(r"(?:STARTER|SHADOW)\s+(?:at|failed)|Do(?:Up|Down)load")
_DIRECTED_TRANSFER = regex(r"Transfer\s+(?:in|out)put\s+files")


def version_of(texts: Iterable[str]) -> str | None:
    return next((found[1] or found[2] for text in texts if (found := _VERSION.search(text))), None)


def platform_of(texts: Collection[str]) -> str | None:
    """None where the paste shows no platform, or several."""
    named = {name.lower() for text in texts for name in _PLATFORM.findall(text)}
    shown = {
        "windows" if "win" in name.replace("darwin", "") else "macos" if re.search("mac|osx|darwin", name) else "linux"
        for name in named
    }
    shown = shown or {name for name, signs in _SIGNS.items() if any(map(signs.is_in, texts))}
    return shown.pop() if len(shown) == 1 else None


def explain_codes(
    messages: Iterable[Message],
    version: str | None,
    platform: str | None,
    tokenize: Callable[[str], list[Token]] = tokenize,
) -> list[Code]:
    """`tokenize` is for a caller that has the tokens already."""
    codes: dict[tuple[str, str], Code] = {}
    # The job's own hold event has the last word on its code.
    for message in sorted(messages, key=lambda message: message.event != Event.HELD):
        text = message.text[:_LONGEST_TEXT]
        for code in _codes(text, tokenize(text), version, platform):
            is_second_hold = code.kind == "hold" and any(kind == "hold" for kind, _ in codes)
            if not is_second_hold:
                codes.setdefault((code.kind, code.value), code)
    return list(codes.values())[:_MOST_CODES]


def _meaning(table: str, code: object) -> str | None:
    meaning: str | None = read_table("codes")[table].get(str(code))
    return meaning


def _codes(text: str, tokens: list[Token], version: str | None, platform: str | None) -> Iterator[Code]:
    words = [token.text for token in tokens]
    for at, token in enumerate(tokens):
        family, _, value = token.text.partition("=")
        if family == "#hold":
            subcode = next((int(word[9:]) for word in words[at + 1 : at + 3] if word.startswith("#subcode=")), None)
            yield from _hold(int(value), subcode, text, tokens, version)
        elif family == "#errno":
            yield from _errno(value, text[token.start : token.end])
        elif family == "#signal" and (meaning := _signal(int(value), platform)):
            yield Code("signal", value, meaning)
        elif family == "#status":
            yield from _exit(int(value), words[max(at - 12, 0) : at], platform)
        elif family == "#nt" and (meaning := _meaning("nt_status", value)):
            yield Code("NT status", f"0x{value}", meaning)
        elif ":" in token.text:
            subsystem, _, number = token.text.upper().partition(":")
            is_its_own = _meaning("stack_of_thousand", int(number) // 1000) == subsystem
            if is_its_own and (meaning := _meaning("error_stack", number)):
                yield Code(subsystem, number, meaning)


def _hold(code: int, subcode: int | None, text: str, tokens: list[Token], version: str | None) -> Iterator[Code]:
    meaning = _meaning("hold", code) or _meaning("vacate", code)
    if meaning is None:
        return
    if (side := _meaning("transfer_side", code)) and not _DIRECTED_TRANSFER.search(text):
        is_old = version and tuple(map(int, version.split("."))) < _TRANSFER_DIRECTION_SINCE
        if is_old or _INTERNAL_TRANSFER_CODE.search(text):
            meaning = side
        elif not version:
            meaning += f" (before 9.11.1: {side})"
    if subcode and (detail := _subcode(code, subcode, text, tokens)):
        meaning += f"; subcode {subcode}: {detail}"
    yield Code(
        "vacate" if _meaning("vacate", code) else "hold", str(code) if subcode is None else f"{code}/{subcode}", meaning
    )


def _subcode(code: int, subcode: int, text: str, tokens: list[Token]) -> str | None:
    # Platforms number their errors differently, so the words beside the same number decide.
    for word, start, end in tokens if code in _HOLDS_WITH_ERRNO else ():
        error = errno.BY_NAME.get(word.removeprefix("#errno="))
        if error and str(subcode) in re.findall(r"\d+", text[start:end]):
            return error.wordings[0]
    if known := _meaning("subcode", f"{code}/{subcode}"):
        return known
    if code in _TRANSFER_HOLDS and 0 < subcode < 65536 and subcode % 256 == 0:
        return f"a transfer plugin exited with status {subcode // 256}"
    if code in _HOLDS_WITH_ERRNO:
        return errno.BY_NUMBER[subcode].wordings[0] if subcode in errno.BY_NUMBER else _meaning("pseudo_errno", subcode)
    if code == 19:
        return f"it exited with status {subcode}" if subcode > 0 else f"it died on signal {-subcode}"
    return _meaning("subcode_chosen", code)


def _errno(name: str, printed: str) -> Iterator[Code]:
    number = re.search(r"\d+", printed)
    if number and name in errno.BY_NAME:
        winsock = " (Winsock)" if int(number[0]) > 10000 else ""
        yield Code("errno", number[0], f"{name}, {errno.BY_NAME[name].wordings[0]}{winsock}")
    elif number and (meaning := _meaning("pseudo_errno", name)):
        yield Code("errno", name, meaning)


def _signal(number: int, platform: str | None) -> str | None:
    names = {"linux": "Linux", "macos": "macOS"}
    by_platform = {name: signal for name in names if (signal := _meaning(f"signal_{name}", number))}
    known = {platform: by_platform[platform]} if platform in by_platform else by_platform
    return _meaning("signal", number) or ", ".join(
        f"{signal} on {names[name]}" for name, signal in known.items() if name
    )


def _exit(status: int, before: list[str], platform: str | None) -> Iterator[Code]:
    context = " ".join(before)
    if "exit" not in context and "valu" not in context and "fail with" not in context:
        return
    if "shadow" in context:
        kind, meaning = "shadow exit", _meaning("shadow_exit", status) or _meaning("daemon_exit", status)
    elif "starter" in context:
        kind, meaning = "starter exit", _meaning("starter_exit", status) or _meaning("daemon_exit", status)
    elif "procd" in context:  # printed as wait() returned it
        signal = _signal(status & 0x7F, platform)
        kind, meaning = "wait status", f"killed by {signal}" if signal else f"exit status {status >> 8}"
    elif re.search(r"condor_|schedd|startd|collector|negotiator|master|shared_port|credd|gridmanager", context):
        kind, meaning = "daemon exit", None if "dagman" in context else _meaning("daemon_exit", status)
    else:
        signal = _signal(status - 128, platform)
        kind, meaning = "exit status", f"from a shell: 128 + {signal}" if signal else _meaning("shell_exit", status)
    if meaning and status:
        yield Code(kind, str(status), meaning)
