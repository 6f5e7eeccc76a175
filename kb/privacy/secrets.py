"""Remove what would let a reader act as someone else: claim ids, tokens, keys, passwords and signed URLs."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from kb.parsing.unescaped import DOUBLE_QUOTES, QUOTE, Edit, UnescapedText

REMOVED = "[removed]"

_ATTRIBUTES = r"capability|claim(?<!publicclaim)_?id(?:s|list)?|_condor_priv\w{0,60}"
_SETTINGS = (
    r"pass(?:word|wd|phrase)|secret(?:[_-]?key)?|a(?:ccess|ccount|pi)[_-]?key|private[_-]?key|session[_-]?key"
    r"|trans(?:fer)?key|token|authorization|cookie"
)
_END = rf"\s&'{DOUBLE_QUOTES}<>"
_IN_VALUE = rf"(?:(?!\\[nr])[^{_END},;`])"
_HEADER = r"\d{1,4}[/-]\d\d?[ /-]|\d\d:\d\d|\d{3} \(|\w{1,80} ="
_NEW_RECORD = rf"{_HEADER}|\d{{1,12}}\.\d{{1,9}}\s|\.\.\.|[A-Z][a-z]{{1,30}}[ :]|-----"
# What a manual or a configuration has in a secret's place.
_NO_SECRET = (
    r"(?!\[removed\]|\$[({A-Z]|\{\w+\}|<[a-z]|\.\.\.|\*\*|~?/(?:etc|home|opt|run|tmp|usr|var|path|\.\w+)/"
    rf"|(?i:true|false|none|null|undefined|required|optional|preferred|never)(?![^{_END},;)`.]))"
)
# Where prose is as likely as a secret, a secret is what mixes letters and digits.
_MIXED = (
    rf"\s{{1,2}}{QUOTE}?(?P<secret>{_NO_SECRET}(?![A-Z_]+:\d|{_NEW_RECORD})"
    rf"(?=\S{{0,99}}\d)(?=\S{{0,99}}[A-Za-z]){_IN_VALUE}{{6,}})"
)

# A lead, in lower case, and what follows it; `secret` is the part to remove. Most logs hold few leads, so most patterns
# are never compiled. Repeats that can fail late are bounded, which keeps the time linear.
_RULES = (
    (
        r"begin\s[a-z\s]{0,20}private\skey(?:\sblock)?-----",
        r"\s{0,8}(?P<secret>[^-\s](?:[^-]|-(?!----)){0,8000}+(?=-----END)|(?:\s{0,8}[A-Za-z\d+/=]{16,})+)",
    ),
    # A claim id: all after the last #. In old releases, the numbers behind the address were the secret.
    (r"#\d{1,12}#\d{1,12}#", r"(?P<secret>\[(?!removed)[^\[\]]{0,1000}\]\w*|\w+)"),
    (r";\]", r"(?P<secret>[\da-fA-F]{16,})"),
    (r">#|:\d{2,5}\n?#", r"(?P<secret>\d{6,12}(?:#\d{1,12})?)(?![\d#]|\n[\d#]{1,20}#)"),
    (r"bearer\s|authorization:\s{1,8}basic\s", r"\s{0,8}(?P<secret>(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{12,})"),
    (r"://", r"(?P<secret>[^\s/:@]{0,100}:[^\s/]{1,500})@"),
    (
        r"[?&;](?:x-(?:amz|goog)-(?:signature|credential)|sig|signature|authz|key|awsaccesskeyid)=",
        rf"(?P<secret>{_NO_SECRET}[^{_END})|]+)",
    ),
    (
        rf"(?:{_ATTRIBUTES}|{_SETTINGS})(?=['?]?\s{{0,8}}[=:])",
        rf"{QUOTE}?\s{{0,8}}(?:=>?|(?<={QUOTE})\s?:)\s{{0,8}}[{{\[]?\s?(?P<quote>{QUOTE})(?P<secret>{_NO_SECRET}"
        rf"(?:(?:(?!(?P=quote)|\n(?:{_HEADER}))(?s:.)){{1,4000}}+(?=(?P=quote))|(?:(?!(?P=quote)).){{1,4000}}+))",
    ),
    (rf"(?:{_ATTRIBUTES}|{_SETTINGS})['?]>\s{{0,20}}<s>", rf"(?P<secret>{_NO_SECRET}(?:(?!</s>).){{1,4000}}+)"),
    (rf"(?:{_SETTINGS})[ \t]{{0,8}}= ?", rf"(?P<secret>{_NO_SECRET}(?![=?!]){_IN_VALUE}{{4,}})"),
    (rf"(?:{_SETTINGS}):|-(?:password|token|secret|api-key)|condor_store_cred\s(?s:.){{0,100}}?-p", _MIXED),
    (r"keyprintf:\s\[\d{1,4}\]\s", r"(?P<secret>[\da-fA-F]+)"),
)
# Secrets that show what they are by how they begin.
_TOKEN_STARTS = r"eyj|akia|asia|gh[pousr]_|github_pat_|hf_|glpat-|xox[abp]-"
_TOKEN = (
    r"(?:(?<![A-Za-z\d])|(?<=%..))(?P<secret>eyJ[\w-]{8,}(?:\.[\w-]+){0,4}|A[KS]IA[A-Z\d]{16}\b"
    r"|(?:gh[pousr]|github_pat|hf)_(?=[a-z]{0,20}[A-Z\d])\w{30,}|(?:glpat|xox[abp])-[\w-]{20,})"
)

_GIBBERISH = (
    r"[ \t]{0,16}(?:(?=[\w+/=.#-]{0,40}?(?:\d[A-Za-z]{1,3}\d|[a-z][A-Z]{2}|[a-z]\d+[A-Z]|\d#))[\w+/=.#-]{6}"
    r"|(?=[a-f]{0,8}\d)[\da-f]{4,200}\b)"
)
_TERMINAL_WIDTHS = (72, 76, 80, 100, 120, 132)
_NARROWEST_TERMINAL = 40


def find_secrets(text: str) -> list[Edit]:
    as_lines = UnescapedText(text)
    edits = list(_removals(as_lines))
    if "\n" in text and (unwrapped := UnescapedText(text, is_cut=_cut_finder(text))).text != as_lines.text:
        edits += _removals(unwrapped)
    return edits


def _removals(legible: UnescapedText) -> Iterator[Edit]:
    # Character for character, which `lower` alone is not. Every double quote becomes a question mark.
    lowered = legible.text.replace('"', "?").encode("ascii", "replace").decode().lower()
    for lead, rest in _RULES:
        yield from _removals_at((found.end() for found in re.finditer(lead, lowered)), rest, legible)
    yield from _removals_at((found.start() for found in re.finditer(_TOKEN_STARTS, lowered)), _TOKEN, legible)


def _removals_at(places: Iterator[int], pattern: str, legible: UnescapedText) -> Iterator[Edit]:
    done = 0
    for place in places:
        if place >= done and (found := re.compile(pattern).match(legible.text, place)):
            start, done = found.span("secret")
            yield legible.edit(start, start + len(found["secret"].rstrip() or " "), REMOVED)


def _cut_finder(text: str) -> Callable[[int, int], bool]:
    """A line break may be a cut if the line fills a terminal, if gibberish follows, or if a secret's name spans it."""
    widths = Counter(len(line.rstrip("\r")) for line in text.split("\n"))
    width = max(widths)
    is_terminal = width in _TERMINAL_WIDTHS or (width >= _NARROWEST_TERMINAL and widths[width] > 1)

    def is_cut(start: int, end: int) -> bool:
        is_full = is_terminal and start >= width and text.rfind("\n", start - width, start) < 0
        if (is_full or re.compile(_GIBBERISH).match(text, end)) and not re.compile(_NEW_RECORD).match(text, end):
            return True
        if not (text[start - 1 : start].isidentifier() and text[end : end + 1].isidentifier()):
            return False
        before = text[max(start - 80, 0) : start].rpartition(" ")[2]
        names = re.finditer(f"{_ATTRIBUTES}|{_SETTINGS}|keyprintf", (before + text[end : end + 20]).lower())
        return any(name.start() < len(before) < name.end() for name in names)

    return is_cut
