"""The steps that policies are made of. Each keeps a text's lines where they are.

Every `match` removes secrets, so what only the other steps need is imported when they run.
"""

import re
import zlib
from functools import partial

from kb.parsing.repair import mend_hard_wraps
from kb.privacy.named_secrets import REMOVED, is_placeholder
from kb.privacy.secrets import find_secrets
from kb.privacy.unescaped import UnescapedText, apply_edits
from kb.privacy.words import is_in_messages, looks_random

_CONTACT = r"\?(?:addrs|alias|CCBID|PrivAddr|PrivNet|sock|noUDP)[^\s<>]{0,2000}"
_FIXED_STAND_INS = {
    "user": "user",
    "dn": "/DC=example/CN=subject",
    "ipv6": "2001:db8:0:0::1",
    "dashed ipv6": "2001-db8-0-0--1",
    "hardware": "02:00:00:00:00:01",
}


def remove_secrets(text: str) -> str:
    return apply_edits(text, edits) if (edits := find_secrets(text)) else text


def rejoin_cut_words(text: str) -> str:
    """A name that a terminal cut in two would be missed, and stand-ins would hide from `match` where the cuts were."""
    lines = text.split("\n")
    mended = mend_hard_wraps([line.rstrip("\r") for line in lines])
    return "\n".join(new + old[len(old.rstrip("\r")) :] for new, old in zip(mended, lines, strict=True))


def remove_environment_values(text: str) -> str:
    from kb.privacy.environment import find_environment_values

    plain = UnescapedText(text)
    return apply_edits(text, [plain.edit(start, end, REMOVED) for start, end in find_environment_values(plain.text)])


def remove_random_environment_values(text: str) -> str:
    """Other values stay, since setting one is often the fix."""
    from kb.privacy.environment import find_environment_values

    plain = UnescapedText(text)
    values = {span: plain.text[slice(*span)].strip("'\" ") for span in find_environment_values(plain.text)}
    random = [span for span, value in values.items() if re.fullmatch(r"[^\s/.$:]+", value) and looks_random(value)]
    return apply_edits(text, [plain.edit(*span, REMOVED) for span in random if not is_placeholder(values[span])])


def number_names(text: str) -> str:
    """Each user, host and address gets a numbered stand-in of its own, so that a reader can tell them apart."""
    from kb.privacy.names import cuts_address, find_names
    from kb.privacy.stand_ins import StandIns

    plain = UnescapedText(text, urls=True, is_cut=partial(cuts_address, text))
    stand_ins, names = StandIns(plain.text), find_names(plain.text, is_in_messages)
    return apply_edits(text, [plain.edit(name.start, name.end, stand_ins.of(name.kind, name.key)) for name in names])


def replace_people_and_addresses(text: str) -> str:
    """A stand-in does not depend on the text around it, so a log reads the same in each mail that quotes it."""
    from kb.privacy.mail_addresses import replace_mail_addresses
    from kb.privacy.names import find_sure_names

    text = re.sub(_CONTACT, "", replace_mail_addresses(text))
    plain = UnescapedText(text, urls=True)
    names = find_sure_names(plain.text, is_in_messages)
    return apply_edits(text, [plain.edit(name.start, name.end, _fixed_stand_in(name.kind, name.key)) for name in names])


def _fixed_stand_in(kind: str, key: str) -> str:
    if kind in _FIXED_STAND_INS:
        return _FIXED_STAND_INS[kind]
    return key if key.startswith("192.0.2.") else f"192.0.2.{zlib.crc32(key.encode()) % 254 + 1}"
