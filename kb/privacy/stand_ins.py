"""Made-up names and addresses, numbered in the order in which they are asked for."""

import ipaddress
from collections import Counter
from collections.abc import Callable
from typing import Literal

from kb.patterns import regex

Kind = Literal["user", "host", "domain", "dn", "public", "private", "ipv6", "dashed ipv6", "hardware"]

# Reserved names and ranges. A private address stays private, since that often is the fault.
_FORMS: dict[Kind, Callable[[int], str]] = {
    "user": "user{}".format,
    "host": "host{}".format,
    "domain": "domain{}.example".format,
    "dn": "/DC=example/CN=subject{}".format,
    "public": lambda number: str(ipaddress.IPv4Address("198.18.0.0") + number),
    "private": lambda number: str(ipaddress.IPv4Address("10.200.0.0") + number),
    "ipv6": lambda number: str(ipaddress.IPv6Address("2001:db8:ffff::") + number),
    "hardware": lambda number: (0x02 << 40 | number).to_bytes(6).hex(":"),
}
_LIKE_A_STAND_IN = regex(r"(?:user|host)\d+|domain\d+\.example|(?:198\.18|10\.200)\.\d+\.\d+|2001:db8:ffff::\w+")


class StandIns:
    def __init__(self, text: str) -> None:
        self._in_text = set(_LIKE_A_STAND_IN.findall(text.lower()))  # a real `user1` must not seem to be left in
        self._given: dict[tuple[Kind, str], str] = {}
        self._counts: Counter[Kind] = Counter()

    def of(self, kind: Kind, key: str) -> str:
        if kind == "dashed ipv6":  # as in HTCondor's `addrs=`
            return self.of("ipv6", key).replace(":", "-")
        while (kind, key) not in self._given:
            self._counts[kind] += 1
            if (stand_in := _FORMS[kind](self._counts[kind])) not in self._in_text:
                self._given[kind, key] = stand_in
        return self._given[kind, key]
