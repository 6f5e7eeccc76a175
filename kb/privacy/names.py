"""Find every user, host, address and certificate subject: first by where it stands, then wherever else it recurs."""

import ipaddress
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from kb.patterns import regex
from kb.privacy import patterns
from kb.privacy.places import Place, SearchedText
from kb.privacy.stand_ins import Kind

_COMPOUND = regex(r"[^\W_]+(?:[._+-][^\W_]+)*")
_PART = regex(r"[^\W_]+")
_ADDRESS_HEAD = regex(r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){0,2}\.?\Z")
_MOST_PARTS = 8
_PRIVATE = [
    ipaddress.IPv4Network(network)
    for network in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "100.64.0.0/10")
]


class Name(NamedTuple):
    start: int
    end: int
    kind: Kind
    key: str  # the same for each spelling of one name


def find_names(text: str, is_ordinary: Callable[[str], bool]) -> list[Name]:
    """In order, and not overlapping. A name that `is_ordinary` as a word is found only where it surely is a name."""
    searched, is_ordinary = SearchedText(text), cache(is_ordinary)
    whole_hosts = list(_hosts(searched, is_ordinary))
    hosts = list(_split_hosts(text, whole_hosts))
    users = list(_users(searched, is_ordinary, {host.key for host in whole_hosts}))
    subjects = list(_subjects(searched))
    known: dict[str, Kind] = dict.fromkeys(_parts_of_names(text, subjects, users), "user")
    known |= {name.key: name.kind for name in (*hosts, *users)}
    placed = _apart(text, (*subjects, *_addresses(text), *users, *hosts))
    return sorted([*placed, *_apart(text, _recurrences(_without(text, placed), known, is_ordinary))])


def find_sure_names(text: str, is_ordinary: Callable[[str], bool]) -> list[Name]:
    """Only subjects, addresses and what can be nothing but a user. This leaves advice in prose as it is."""
    searched = SearchedText(text)
    return _apart(text, (*_subjects(searched), *_addresses(text), *_sure_users(searched, is_ordinary)))


def _apart(text: str, names: Iterable[Name]) -> list[Name]:
    """In the text's order. Of names that overlap, the first given stays."""
    taken, kept = bytearray(len(text)), []
    for name in names:
        if taken.find(1, name.start, name.end) < 0:
            taken[name.start : name.end] = b"\1" * (name.end - name.start)
            kept.append(name)
    return sorted(kept)


def _without(text: str, names: list[Name]) -> str:
    """With spaces where these names stand."""
    pieces, done = [], 0
    for name in names:
        pieces += [text[done : name.start], " " * (name.end - name.start)]
        done = name.end
    return "".join([*pieces, text[done:]])


def cuts_address(text: str, start: int, end: int) -> bool:
    """Whether the line break at this span falls inside an IPv4 address."""
    head = text[end : end + 1] in ".0123456789" and _ADDRESS_HEAD.search(text, max(start - 12, 0), start)
    return bool(head and not patterns.IPV4.match(text, end) and patterns.IPV4.match(head[0] + text[end : end + 16]))


def _subjects(searched: SearchedText) -> Iterator[Name]:
    for found in searched.find(patterns.SUBJECTS):
        # A proxy's subject is its owner's with a number added.
        yield Name(*found.span(), "dn", re.sub(r"/CN=(?:\d+|proxy)\b|\s", "", found[0]))


def _parts_of_names(text: str, subjects: list[Name], users: list[Name]) -> Iterator[str]:
    """A given name or a surname may recur alone, and a subject often holds the account's name."""
    full_names = [user.key for user in users if " " in user.key]
    for subject in subjects:
        full_names += re.findall(r"cn ?= ?([^/,.@]+)(?![^/,])", text[subject.start : subject.end].lower())
    return (
        part for full_name in full_names for part in full_name.split() if part not in ("van", "von", "der", "proxy")
    )


def _addresses(text: str) -> Iterator[Name]:
    for found in patterns.IPV4.finditer(text):
        if address := _ipv4(found[0]):
            yield Name(*found.span(), *address)
    for found in patterns.HARDWARE_ADDRESS.finditer(text):
        start = found.start() - 2  # the pattern begins at the first colon
        yield Name(start, found.end(), "hardware", text[start : found.end()].lower())
    for found in patterns.IPV6.finditer(text):
        spelt = found[0].replace("-", ":")
        if ("::" in spelt or spelt.count(":") == 7) and re.match(r"[23][\da-f]{3}:|f[cde]\w\w:", spelt.lower()):
            try:
                key = str(ipaddress.IPv6Address(spelt))
            except ValueError:
                key = spelt  # with a port, or mistyped; it identifies all the same
            yield Name(*found.span(), "ipv6" if spelt == found[0] else "dashed ipv6", key)


@lru_cache(maxsize=1000)
def _ipv4(spelt: str) -> tuple[Kind, str] | None:
    octets = [int(octet) for octet in spelt.split(".") if octet != "*"]
    if max(octets) > 255 or octets[0] in (0, 127, 255):
        return None
    address = ipaddress.IPv4Address(bytes(octets).ljust(4, b"\0"))
    return "private" if any(address in network for network in _PRIVATE) else "public", str(address)


def _sure_users(searched: SearchedText, is_ordinary: Callable[[str], bool]) -> list[Name]:
    found = [*_named(searched, patterns.SURE_USERS, "user")]
    times = [time.start() for time in patterns.LISTED_TIME.finditer(searched.text)]
    for row in patterns.LISTED_USERS:
        found += (_name(listed, "user") for listed in searched.find_near(times, re.compile(row, re.MULTILINE), 300))
    found += (_name(alone, "user") for alone in patterns.USER_ALONE.finditer(searched.text))
    found += (_name(account, "user") for account in _windows_accounts(searched, is_ordinary))
    for name in _named(searched, patterns.user_messages(), "user"):
        # In a sentence that only begins like the message, an ordinary word has another word after it.
        if not (is_ordinary(name.key) and re.match(r" (?!in |to |at )\w", searched.text[name.end : name.end + 4])):
            found.append(name)
    return [name for name in found if not patterns.SYSTEM_USERS.fullmatch(name.key)]


def _windows_accounts(searched: SearchedText, is_ordinary: Callable[[str], bool]) -> Iterator[re.Match[str]]:
    for found in searched.find(patterns.WINDOWS_ACCOUNTS):
        is_escape = found["name"][0] in "nrt" and len(found["name"]) > 3 and is_ordinary(found["name"][1:])
        if not is_escape and not re.fullmatch(r"HK[A-Z]{2}|BUILTIN|AUTHORITY", found["domain"]):
            yield found


def _users(searched: SearchedText, is_ordinary: Callable[[str], bool], hosts: set[str]) -> Iterator[Name]:
    text, sure = searched.text, _sure_users(searched, is_ordinary)
    yield from sure
    keys = {name.key for name in sure}
    for name in _named(searched, patterns.LIKELY_USERS, "user"):
        is_quoted = text[name.start - 1] in "'\"" and text[name.end : name.end + 1] == text[name.start - 1]
        is_name = name.key in keys or (name.key not in hosts and (is_quoted or not is_ordinary(name.key)))
        if is_name and not patterns.SYSTEM_USERS.fullmatch(name.key) and not text.startswith("@", name.end):
            yield name


def _hosts(searched: SearchedText, is_ordinary: Callable[[str], bool]) -> Iterator[Name]:
    text, found = searched.text, [*_named(searched, patterns.SURE_HOSTS, "host")]
    found += (_name(account, "host", "domain") for account in _windows_accounts(searched, is_ordinary))
    found += (name for name in _named(searched, patterns.LIKELY_HOSTS, "host") if not is_ordinary(name.key))
    for listed in searched.find(patterns.HOST_LISTS):
        names = patterns.LISTED_HOST.finditer(text, *listed.span(listed.lastgroup or 0))
        found += (Name(*name.span(), "host", name[0].lower()) for name in names if not is_ordinary(name[0]))
    found = [name for name in found if not patterns.SYSTEM_HOSTS.fullmatch(name.key)]
    yield from found
    domains = {name.key.partition(".")[2] for name in found} | {name.key for name in found if "." in name.key}
    host_in = cache(partial(_host_in, domains=domains))
    dots = (dot.start() for dot in patterns.DOT_IN_A_NAME.finditer(text))
    for dotted in searched.find_near(dots, patterns.DOTTED, 300):
        key = None if patterns.PUBLIC_SOFTWARE.match(text, dotted.start()) else host_in(dotted[0].lower())
        if key and not patterns.SYSTEM_HOSTS.fullmatch(key) and not text.startswith(("(", "@"), dotted.end()):
            yield Name(dotted.start(), dotted.start() + len(key), "host", key)


def _host_in(dotted: str, domains: set[str]) -> str | None:
    """The host name that a dotted word is, or that it begins with, as `node7.example.org.log` does."""
    labels = dotted.split(".")[:_MOST_PARTS]
    if labels[0] in ("my", "target", "java", "javax", "self", "org", "com"):
        return None
    for count in range(len(labels), 1, -1):
        ending, is_whole = labels[count - 1], count == len(labels)
        if (
            ending in patterns.GENERIC_ENDINGS
            or (ending in patterns.COUNTRY_ENDINGS and (is_whole or count > 2))
            or (ending in patterns.DOUBTFUL_ENDINGS and is_whole and count > 2)
            or any(".".join(labels[first:count]) in domains for first in range(count - 1))
        ):
            is_file = labels[0] in ("condor_config", "config", "rc") or not labels[count - 2].strip("0123456789")
            return None if is_file else ".".join(labels[:count])
    return None


def _split_hosts(text: str, hosts: list[Name]) -> Iterator[Name]:
    """A host and its domain get a stand-in each, so that a reader still sees which names share a domain."""
    domains = {host.key.partition(".")[2] for host in hosts}
    domains |= {host.key for host in hosts if text.endswith("*.", 0, host.start)}
    for host in hosts:
        first, _, domain = host.key.partition(".")
        if domain and (
            host.key in domains or ("." not in domain and domain in patterns.GENERIC_ENDINGS and first.isalpha())
        ):
            yield host._replace(kind="domain")
        else:
            dot = text.find(".", host.start, host.end) if domain else host.end
            yield Name(host.start, dot, "host", first)
            if domain:
                yield Name(dot + 1, host.end, "domain", domain)


def _recurrences(text: str, known: dict[str, Kind], is_ordinary: Callable[[str], bool]) -> Iterator[Name]:
    """Known names as words, or as parts of one, such as `ada` in `run_ada.log`."""

    @cache
    def within(compound: str, is_folder: bool) -> list[Name]:
        parts = [part.span() for part in _PART.finditer(compound)]
        spans = [(start, end) for at, (start, _) in enumerate(parts) for _, end in parts[at : at + _MOST_PARTS][::-1]]
        return [
            Name(start, end, known[key], key)
            for start, end in spans
            if (key := compound[start:end].lower()) in known
            and ((is_folder and known[key] == "user") or not (is_ordinary(key) or _is_slight(key, known[key])))
        ]

    first_parts = {part for key in known for part in _PART.findall(key)[:1]}

    @cache
    def in_word(word: str) -> list[Name]:
        if first_parts.isdisjoint(_PART.findall(word.lower())):
            return []
        return [
            Name(found.start() + start, found.start() + end, kind, key)
            for found in _COMPOUND.finditer(word)
            for start, end, kind, key in within(found[0], word.endswith(("/", "\\"), 0, found.start()))
        ]

    for word in re.finditer(r"\S+", text) if known else ():
        for start, end, kind, key in in_word(word[0]):
            yield Name(word.start() + start, word.start() + end, kind, key)


def _is_slight(key: str, kind: Kind) -> bool:
    """Too short to be told from other text, or the last part of a name, such as `local`."""
    return (len(key) < 3 and key.isalpha()) or key.isdigit() or (kind == "domain" and "." not in key)


def _named(searched: SearchedText, places: Iterable[Place], kind: Kind) -> Iterator[Name]:
    return (_name(found, kind) for place in places for found in searched.find(place))


def _name(found: re.Match[str], kind: Kind, group: str = "name") -> Name:
    return Name(*found.span(group), kind, found[group].lower())
