"""Find every user, host, address and certificate subject: first by where it stands, then wherever else it recurs."""

import ipaddress
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from kb.privacy import patterns
from kb.privacy.stand_ins import Kind

_COMPOUND = re.compile(r"[^\W_]+(?:[._+-][^\W_]+)*")
_PART = re.compile(r"[^\W_]+")
_ADDRESS_HEAD = re.compile(r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){0,2}\.?\Z")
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
    is_ordinary = cache(is_ordinary)
    whole_hosts = list(_hosts(text, is_ordinary))
    hosts = list(_split_hosts(text, whole_hosts))
    users = list(_users(text, is_ordinary, {host.key for host in whole_hosts}))
    subjects = list(_subjects(text))
    known: dict[str, Kind] = dict.fromkeys(_parts_of_names(text, subjects, users), "user")
    known |= {name.key: name.kind for name in (*hosts, *users)}
    taken, names = bytearray(len(text)), []
    for name in (*subjects, *_addresses(text), *users, *hosts, *_recurrences(text, known, is_ordinary)):
        if taken.find(1, name.start, name.end) < 0:
            taken[name.start : name.end] = b"\1" * (name.end - name.start)
            names.append(name)
    return sorted(names)


def cuts_address(text: str, start: int, end: int) -> bool:
    """Whether the line break at this span falls inside an IPv4 address."""
    head = _ADDRESS_HEAD.search(text, max(start - 12, 0), start)
    return bool(head and not patterns.IPV4.match(text, end) and patterns.IPV4.match(head[0] + text[end : end + 16]))


def _subjects(text: str) -> Iterator[Name]:
    for found in patterns.DISTINGUISHED_NAME.finditer(text):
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
        octets = [int(octet) for octet in found[0].split(".") if octet != "*"]
        if max(octets) <= 255 and octets[0] not in (0, 127, 255):
            address = ipaddress.IPv4Address(bytes(octets).ljust(4, b"\0"))
            is_private = any(address in network for network in _PRIVATE)
            yield Name(*found.span(), "private" if is_private else "public", str(address))
    yield from (Name(*found.span(), "hardware", found[0].lower()) for found in patterns.HARDWARE_ADDRESS.finditer(text))
    for found in patterns.IPV6.finditer(text):
        spelt = found[0].replace("-", ":")
        if ("::" in spelt or spelt.count(":") == 7) and re.match(r"[23][\da-f]{3}:|f[cde]\w\w:", spelt.lower()):
            try:
                key = str(ipaddress.IPv6Address(spelt))
            except ValueError:
                key = spelt  # with a port, or mistyped; it identifies all the same
            yield Name(*found.span(), "ipv6" if spelt == found[0] else "dashed ipv6", key)


def _users(text: str, is_ordinary: Callable[[str], bool], hosts: set[str]) -> Iterator[Name]:
    sure = [name for name in _named(text, patterns.SURE_USERS, "user") if not patterns.SYSTEM_USERS.fullmatch(name.key)]
    yield from sure
    keys = {name.key for name in sure}
    for name in _named(text, patterns.LIKELY_USERS, "user"):
        is_quoted = text[name.start - 1] in "'\"" and text[name.end : name.end + 1] == text[name.start - 1]
        is_name = name.key in keys or (name.key not in hosts and (is_quoted or not is_ordinary(name.key)))
        if is_name and not patterns.SYSTEM_USERS.fullmatch(name.key) and not text.startswith("@", name.end):
            yield name


def _hosts(text: str, is_ordinary: Callable[[str], bool]) -> Iterator[Name]:
    found = [*_named(text, patterns.SURE_HOSTS, "host")]
    found += (name for name in _named(text, patterns.LIKELY_HOSTS, "host") if not is_ordinary(name.key))
    for listed in patterns.HOST_LIST.finditer(text):
        names = patterns.LISTED_HOST.finditer(text, *listed.span(listed.lastgroup or 0))
        found += (Name(*name.span(), "host", name[0].lower()) for name in names if not is_ordinary(name[0]))
    found = [name for name in found if not patterns.SYSTEM_HOSTS.fullmatch(name.key)]
    yield from found
    domains = {name.key.partition(".")[2] for name in found} | {name.key for name in found if "." in name.key}
    for dotted in patterns.DOTTED.finditer(text):
        key = None if patterns.PUBLIC_SOFTWARE.match(text, dotted.start()) else _host_in(dotted[0].lower(), domains)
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

    for found in _COMPOUND.finditer(text) if known else ():
        at = found.start()
        for name in within(found[0], text.endswith(("/", "\\"), 0, at)):
            yield name._replace(start=at + name.start, end=at + name.end)


def _is_slight(key: str, kind: Kind) -> bool:
    """Too short to be told from other text, or the last part of a name, such as `local`."""
    return (len(key) < 3 and key.isalpha()) or key.isdigit() or (kind == "domain" and "." not in key)


def _named(text: str, places: Iterable[re.Pattern[str]], kind: Kind) -> Iterator[Name]:
    for place in places:
        yield from (Name(*found.span("name"), kind, found["name"].lower()) for found in place.finditer(text))
