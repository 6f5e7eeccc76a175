"""Remove what would let a reader act as someone else: claim ids, tokens, keys and signed URLs."""

import re
from functools import cache

REMOVED = "[removed]"

_SECRET_ATTRIBUTES = r"Capability|(?:Child|Paired)?ClaimId(?:s|List)?|TransferKey|_condor_priv\w{0,60}"
_SECRET_SETTINGS = (
    r"password|passwd|secret|secret_?(?:access_?)?key|api_?key|(?:access|auth|bearer|refresh|session|_)_?token"
)

# In each pattern, `secret` is the part to remove.
_PATTERNS = (
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----\s?(?P<secret>(?:[^-]|-(?!----)){1,8000})",
    # A claim id: all after the last #. Before 6.8.5 the address had a single number behind it.
    r"(?:#\d{1,12}#\d{1,12}#)(?P<secret>\[[^\]]{0,1000}\]\w*|\w+)",
    r"(?:>|&gt;)#(?P<secret>\d{6,12}(?:#\d{1,12})?)(?![\d#])",
    r"(?P<secret>\beyJ[\w-]{8,}(?:\.[\w-]*){0,2})",
    rf"""\b(?:{_SECRET_ATTRIBUTES})\\?["']?\s?(?:[=:]\s?\\?["']|><s>)(?P<secret>[^\n]{{1,2000}}?)(?:\\?"(?=\s*(?:[,;}}\]]|$))|'|</s>)""",
    r"(?i:\bBearer|Authorization: Basic)\s(?P<secret>(?=[\w.~+/=-]{0,200}[\d=])[\w.~+/=-]{12,})",
    r"://(?P<secret>[^\s/:@]{1,100}:[^\s/@]{1,200})@",
    r"""(?i:[?&;](?:x-amz-[\w-]{1,30}|x-goog-[\w-]{1,30}|sig|signature|authz|token|access_token|key|awsaccesskeyid))=(?P<secret>[^\s&'"<>)|]+)""",
    rf"""(?i:{_SECRET_SETTINGS})\\?["']?(?:\s?=\s?|["']:\s?)\\?["']?(?P<secret>[^\s&'"<>,;\\]{{4,}})""",
    r"(?P<secret>\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\bgh[pousr]_\w{30,}|\bglpat-[\w-]{20,})",
    r"KEYPRINTF: \[\d{1,4}\] (?P<secret>[\da-fA-F]+)",
)


@cache
def _compiled() -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.MULTILINE) for pattern in _PATTERNS]


def remove_secrets(text: str) -> str:
    """The same text, line for line, without its secrets."""
    for pattern in _compiled():
        text = pattern.sub(_without_secret, text)
    return text


def _without_secret(found: re.Match[str]) -> str:
    start, end = (offset - found.start() for offset in found.span("secret"))
    return found[0][:start] + REMOVED + "\n" * found["secret"].count("\n") + found[0][end:]
