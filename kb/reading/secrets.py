"""Remove what would let a reader act as someone else: claim ids, tokens, keys, passwords and signed URLs."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from kb.reading.legible import DOUBLE_QUOTES, QUOTE, Edit, Legible, apply_edits

REMOVED = "[removed]"

_ATTRIBUTES = r"capability|(?<!public)claim_?id(?:s|list)?|trans(?:fer)?key|_condor_priv\w{0,60}"
_SETTINGS = (
    r"pass(?:word|wd|phrase)|secret|(?:secret|access|api|private|session|account)[_-]?key|token|authorization|cookie"
)
_NAME = rf"(?i:{_ATTRIBUTES}|{_SETTINGS})"
_NAME_CLUES = "capability|claim|key|_priv|pass|secret|token|authorization|cookie"
_END = rf"\s&'{DOUBLE_QUOTES}<>"
_IN_VALUE = rf"(?:(?!\\[nr])[^{_END},;`])"
_HEADER = r"\d{1,4}[/-]\d\d?[ /-]|\d\d:\d\d|\d{3} \(|\w{1,80} ="
_NEW_RECORD = rf"{_HEADER}|\d{{1,12}}\.\d{{1,9}}\s|\.\.\.|[A-Z][a-z]{{1,30}}[ :]|-----"
# What a manual or a configuration has in a secret's place.
_NO_SECRET = (
    rf"(?!\[removed\]|\$[({{A-Z]|\{{\w+\}}|<[a-z]|\.\.\.|\*\*|~?/(?:etc|home|opt|run|tmp|usr|var|path|\.\w+)/"
    rf"|(?i:true|false|none|null|undefined|required|optional|preferred|never)(?![^{_END},;)`.]))"
)

# In each pattern, `secret` is the part to remove. It is tried only on a text that holds one of the clues before it,
# which spares most runs its compilation. Repeats that can fail late are bounded, which keeps the time linear.
_RULES = (
    (
        "-----",
        r"BEGIN\s[A-Z\s]{0,20}PRIVATE\sKEY(?:\sBLOCK)?-----\s{0,8}(?P<secret>"
        r"[^-\s](?:[^-]|-(?!----)){0,8000}+(?=-----END)|(?:\s{0,8}[A-Za-z\d+/=]{16,})+)",
    ),
    # A claim id: all after the last #. In old releases, the numbers behind the address were the secret.
    ("#", r"#\d{1,12}#\d{1,12}#(?P<secret>\[(?!removed)[^\[\]]{0,1000}\]\w*|\w+)"),
    (";]", r";\](?P<secret>[\da-fA-F]{16,})"),
    ("#", r"(?:>|:\d{2,5}\n?)#(?P<secret>\d{6,12}(?:#\d{1,12})?)(?![\d#]|\n[\d#]{1,20}#)"),
    ("eyj", r"(?P<secret>eyJ(?:(?<![A-Za-z\d]...)|(?<=%.....))[\w-]{8,}(?:\.[\w-]+){0,4})"),
    (
        "bearer|basic",
        r"(?i:\bBearer|Authorization:\s{1,8}Basic)\s{1,8}(?P<secret>(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{12,})",
    ),
    ("://", r"://(?P<secret>[^\s/:@]{0,100}:[^\s/]{1,500})@"),
    (
        "x-amz-|x-goog-|sig|authz|key",
        r"[?&;](?i:x-(?:amz|goog)-(?:signature|credential|security-token)|sig|signature|authz|key|awsaccesskeyid)="
        rf"(?P<secret>{_NO_SECRET}[^{_END})|]+)",
    ),
    (
        _NAME_CLUES,
        rf"{_NAME}{QUOTE}?\s{{0,8}}(?:=>?|(?<={QUOTE})\s?:)\s{{0,8}}[{{\[]?\s?(?P<quote>{QUOTE})"
        rf"(?P<secret>{_NO_SECRET}(?:(?:(?!(?P=quote)|\n(?:{_HEADER}))(?s:.)){{1,4000}}+(?=(?P=quote))"
        r"|(?:(?!(?P=quote)).){1,4000}+))",
    ),
    (_NAME_CLUES, rf"{_NAME}{QUOTE}>\s{{0,20}}<s>(?P<secret>{_NO_SECRET}(?:(?!</s>)[^\n]){{1,4000}}+)"),
    (
        _NAME_CLUES,
        rf"(?i:{_SETTINGS}|trans(?:fer)?key)[ \t]{{0,8}}= ?(?P<secret>{_NO_SECRET}(?![=?!]){_IN_VALUE}{{4,}})",
    ),
    # After a colon or a flag, prose is as likely as a secret; a secret mixes letters and digits.
    (
        f"{_NAME_CLUES}|condor_store_cred",
        rf"(?:(?i:{_SETTINGS}):|--?(?:password|token|secret|api-key)|condor_store_cred\s(?s:.){{0,100}}?-p)\s{{1,2}}{QUOTE}?"
        rf"(?P<secret>{_NO_SECRET}(?![A-Z_]+:\d|{_NEW_RECORD})(?=\S{{0,99}}\d)(?=\S{{0,99}}[A-Za-z]){_IN_VALUE}{{6,}})",
    ),
    (
        "akia|asia|gh[pousr]_|github_pat_|glpat-|xox|hf_",
        r"\b(?P<secret>(?:AKIA|ASIA)[A-Z\d]{16}\b|(?:gh[pousr]|github_pat|hf)_(?=[a-z]{0,20}[A-Z\d])\w{30,}"
        r"|(?:glpat|xox[abp])-[\w-]{20,})",
    ),
    ("keyprintf", r"KEYPRINTF:\s\[\d{1,4}\]\s(?P<secret>[\da-fA-F]+)"),
)

_GIBBERISH = (
    r"[ \t]{0,16}(?:(?=[\w+/=.#-]{0,40}?(?:\d[A-Za-z]{1,3}\d|[a-z][A-Z]{2}|[a-z]\d+[A-Z]|\d#))[\w+/=.#-]{6}"
    r"|(?=[a-f]{0,8}\d)[\da-f]{4,200}\b)"
)
_TERMINAL_WIDTHS = (72, 76, 80, 100, 120, 132)
_NARROWEST_TERMINAL = 40


def remove_secrets(text: str) -> str:
    """The same text, line for line, without its secrets."""
    as_lines = Legible(text)
    edits = list(_removals(as_lines))
    if "\n" in text and (unwrapped := Legible(text, is_cut=_cut_finder(text))).text != as_lines.text:
        edits += _removals(unwrapped)
    return apply_edits(text, edits) if edits else text


def _removals(legible: Legible) -> Iterator[Edit]:
    lowered = legible.text.lower()
    for clues, pattern in _RULES:
        if re.search(clues, lowered):
            for found in re.finditer(pattern, legible.text):
                start = found.start("secret")
                yield legible.edit(start, start + len(found["secret"].rstrip() or " "), REMOVED)


def _cut_finder(text: str) -> Callable[[int, int], bool]:
    """A line break may be a cut if the line fills a terminal, if gibberish follows, or if a secret's name spans it."""
    widths = Counter(len(line.rstrip("\r")) for line in text.split("\n"))
    width = max(widths)
    is_terminal = width in _TERMINAL_WIDTHS or (width >= _NARROWEST_TERMINAL and widths[width] > 1)
    new_record, gibberish, name = map(re.compile, (_NEW_RECORD, _GIBBERISH, f"{_NAME}|KEYPRINTF"))

    def fills_terminal(end: int) -> bool:
        return is_terminal and end >= width and text.rfind("\n", end - width, end) < 0

    def is_cut(start: int, end: int) -> bool:
        if not new_record.match(text, end) and (fills_terminal(start) or gibberish.match(text, end)):
            return True
        if not (text[start - 1 : start].isidentifier() and text[end : end + 1].isidentifier()):
            return False
        before = text[max(start - 80, 0) : start].rpartition(" ")[2]
        return any(found.start() < len(before) < found.end() for found in name.finditer(before + text[end : end + 20]))

    return is_cut
