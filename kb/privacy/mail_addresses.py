"""Mail addresses, however an archive spells them. Stand-ins have the same form, so signatures still match."""

import re

from kb.patterns import regex

_FILE_ENDINGS = "cc|cs|db|gz|js|md|pl|pm|py|rb|sh|so|xz"
_DOMAIN = r"(?:[\w-]{1,63}\.){1,8}"
_ADDRESS = regex(
    rf"(?<![\w.+%=-])(?P<name>[\w.+%=-]{{1,100}}(?:'[\w.+-]{{1,60}})?)(?:@|%40|&#64;|\s?[\[(]at[\])]\s?)"
    rf"(?:{_DOMAIN}[^\W\d_]{{2,24}}|x{{4,100}})(?![\w-])"
)
# Pipermail writes every @ as " at ", which a log or a sentence may hold as well.
_SPELT_OUT = regex(
    rf"(?<![\w.+%=-])(?P<lead>[<(:]?)(?P<name>[\w.+%=-]{{1,100}}) at {_DOMAIN}"
    rf"(?:com|org|net|edu|gov|mil|int|info|biz|example|(?!{_FILE_ENDINGS})[a-z]{{2}})(?![\w-]|\.\w)"
)
_BEFORE_A_PLACE = regex(
    r"collector|schedd|startd|master|starter|shadow|negotiator|daemon|server|host|node|machine|manager|job|look|is|are"
    r"|\w+(?:ed|ing)",
    re.IGNORECASE,
)
_NO_PERSON = regex(r"(?:slot|vm)[\d_]+|condor(?:_pool)?|unauthenticated|anonymous|root|nobody")


def replace_mail_addresses(text: str) -> str:
    text = _ADDRESS.sub(lambda found: _stand_in(found["name"]), text)
    return _SPELT_OUT.sub(_without_spelt_out, text) if " at " in text else text


def with_at_signs(text: str) -> str:
    """For mail from pipermail: its addresses, and the users and slots in its logs, as they were written."""
    return _SPELT_OUT.sub(
        lambda found: found[0] if _BEFORE_A_PLACE.fullmatch(found["name"]) else found[0].replace(" at ", "@"), text
    )


def _stand_in(name: str) -> str:
    setting, equals, name = name.rpartition("=")
    is_setting = re.fullmatch(r"[A-Za-z_]+", setting)
    return f"{setting + equals if is_setting else ''}{name if _NO_PERSON.fullmatch(name) else 'user'}@example.org"


def _without_spelt_out(found: re.Match[str]) -> str:
    is_word = found["name"].isalpha() and not found["lead"]
    return f"{found['name']} at host.example.org" if is_word else found["lead"] + _stand_in(found["name"])
