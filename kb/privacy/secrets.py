"""Find what would let a reader act as someone else: claim ids, tokens, keys, passwords and signed URLs."""

import re
from collections.abc import Callable, Iterator

from kb.patterns import regex
from kb.privacy.named_secrets import NEW_RECORD, REMOVED, find_named_secrets, is_name_of_secret, is_placeholder
from kb.privacy.places import SearchedText
from kb.privacy.unescaped import DOUBLE_QUOTES, QUOTE, Edit, Span, UnescapedText
from kb.privacy.words import listed, looks_random

_QUOTES = f"'{DOUBLE_QUOTES}"
_NEXT_ARGUMENT = rf"{QUOTE}?,?\s{{1,8}}"
_LATER = rf"(?s:.){{0,300}}?[\s{_QUOTES}]"
_VALUE = rf"(?P<secret>(?(quote)(?:(?!(?P=quote)).){{1,500}}+|(?!-)(?:(?!\\[nr])[^\s`{_QUOTES}])++))"
_ARGUMENT = rf"(?P<quote>{QUOTE})?{_VALUE}"
_USER = rf"[^\s:{_QUOTES}]{{0,100}}"
_LOGIN = rf"(?:(?P<quote>{QUOTE})|=)?{_USER}[:%]{_VALUE}"
_HOST_AND_PORT = r"(?:[\w-]{1,63}\.[\w.-]{1,200}|[a-z][a-z\d-]{2,15}):\d{2,5}[/?]"
_IN_URL = rf"(?:(?!://)[^\s{DOUBLE_QUOTES}])"

# Leads, and what must follow one; `secret` is the part to remove. Most logs hold few leads, so most
# patterns are never compiled. Repeats that can fail late are bounded, which keeps the time linear.
_FORMS = (
    (
        ("begin",),
        r"\s[A-Z\d\s]{0,20}PRIVATE\sKEY(?:\sBLOCK)?-----"
        r"\s{0,8}(?P<secret>[^-\s](?:[^-]|-(?!----)){0,8000}+(?=-----END)|(?:\s{0,8}[A-Za-z\d+/=]{16,})+)",
    ),
    # A claim id: all after the last #. In old releases, the numbers behind the address were the secret.
    (("#",), r"\d{1,12}#\d{1,12}#(?P<secret>\[(?!removed)[^\[\]]{0,1000}\]\w*|\w+)"),
    (
        ("#",),
        r"(?:(?<=[>\n]#)(?<!_....>#)|(?<=:\d{4}#)|(?<=:\d{5}#))"
        r"(?P<secret>\d{6,12}(?:#\d{1,12})?)(?![\d#]|\n[\d#]{1,20}#)",
    ),
    ((";]",), r"(?P<secret>[\da-fA-F]{16,})"),
    (("keyprintf:",), r"\s\[\d{1,4}\]\s(?P<secret>[\da-fA-F]+)"),
    (("cookie:",), rf"\s(?P<secret>[\w.-]{{1,100}}=[^\n{_QUOTES}]+)"),
    (("bearer",), r"\s{1,8}(?P<secret>(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{12,}|[A-Za-z]{16,})"),
    # user:password@, where the user may be a mail address and the password may hold a slash. A port is neither.
    (("://",), rf"(?!{_HOST_AND_PORT})(?P<secret>[^\s/:\[]{{0,100}}:{_IN_URL}{{1,500}})@(?!sha256)"),
    (
        ("http://", "https://", "dav://", "davs://", "ftp://", "root://", "s3://"),
        r"(?=[^\s/:@]{12}|[a-z]{0,9}[A-Z\d])(?P<secret>[^\s/:@]{8,500})@",
    ),
    (
        ("signature=", "sig=", "authz=", "x-amz-credential=", "x-goog-credential=", "awsaccesskeyid="),
        rf"(?P<secret>[^\s&<>)|{_QUOTES}]{{8,}})",
    ),
    (("hooks.slack.com/services/", "discord.com/api/webhooks/"), r"(?P<secret>[\w/-]{20,})"),
    # Programs that take a password by a flag that means something else to others.
    (("curl", "smbclient"), rf"{_LATER}(?:-[a-zA-Z]{{0,4}}[uU]|--(?:proxy-)?user)(?:{_NEXT_ARGUMENT})?{_LOGIN}"),
    (
        ("condor_store_cred", "sshpass", " login", "mongo"),
        rf"(?:[^\n;|&]{{0,300}}?[\s{_QUOTES}]|\s(?s:.){{0,30}}?\s)??(?<![\w-])-p(?:{_NEXT_ARGUMENT})?{_ARGUMENT}",
    ),
    (("mysql", "mariadb", "7z "), rf"[^\n;|&]{{0,300}}?[\s{_QUOTES}]-p{_ARGUMENT}"),
    (("lftp",), rf"{_LATER}-u{_NEXT_ARGUMENT}(?P<quote>{QUOTE})?[^\s,]{{1,100}},{_VALUE}"),
    (("ldapsearch", "ldapmodify", "ldapadd"), rf"{_LATER}-w{_NEXT_ARGUMENT}{_ARGUMENT}"),
    (("zip ",), rf"(?:[^\n;|&]{{0,100}}?\s)??-P{_NEXT_ARGUMENT}{_ARGUMENT}"),
    (("password%3d", "passwd%3d", "secret%3d", "token%3d"), rf"(?P<secret>(?:(?!%26)[^\s&{_QUOTES}]){{4,}})"),
    (("sqlplus ", "rman "), rf"(?:-\w+ )?[\w.]{{1,60}}/(?P<secret>[^\s@{_QUOTES}]+)"),
    # A user and a password as a program's two arguments.
    (
        ("auth=(", "auth = (", "login(", "basicauth("),
        rf"\s?[^\s,()]{{1,100}},\s{{0,8}}(?=[bu]?{QUOTE})[bu]?{_ARGUMENT}",
    ),
    # With -b the password follows the user, who follows a file unless there is -n.
    (("htpasswd",), rf"(?= -[A-Za-z]*b)(?: -[A-Za-z]*n\w*| -\w+ \S{{1,200}}) \S{{1,100}} {_ARGUMENT}"),
    (("kinit", "pwstdin", "password-stdin"), rf"[^\n;|&<]{{0,200}}<<< ?{_ARGUMENT}"),
    (("redis-cli",), rf"{_LATER}-a{_NEXT_ARGUMENT}{_ARGUMENT}"),
    (("wandb login", "identified by"), rf"\s(?:--relogin\s)?(?=\w{{20}}|{QUOTE}){_ARGUMENT}"),
    (
        ("echo ",),
        rf"{_ARGUMENT}(?={QUOTE}? ?\|(?: ?kinit| ?chpasswd|[^\n|]{{1,200}}--(?:password-stdin|pwstdin|with-token)))",
    ),
)
_LEADS = tuple(dict.fromkeys(lead for leads, _ in _FORMS for lead in leads))
# Secrets that show what they are by how they begin.
_OWN_STARTS = ("eyJ", "AKIA", "ASIA")
_TOKEN = r"(?:(?<![A-Za-z\d])|(?<=%..))(?:eyJ[\w-]{8,}(?:\.[\w-]+){0,4}|A[KS]IA[A-Z\d]{16}\b)"
_PREFIXES = (*_OWN_STARTS, *listed("token_prefix"))
_AFTER_PREFIX = r"[\w-]{20,}(?:\.[\w-]{9,}){0,2}"
_AS_X = bytes(ord("x") if chr(byte).isalnum() or chr(byte) in "_-?" else byte for byte in range(256))
_SHORTEST_TOKEN = b"x" * 20

_NEW_RECORD = regex(NEW_RECORD)
_GIBBERISH = regex(
    r"[ \t]{0,16}(?:(?=[\w+/=.#-]{0,40}?(?:\d[A-Za-z]{1,3}\d|[a-z][A-Z]{2}|[a-z]\d+[A-Z]|\d#))[\w+/=.#-]{6}"
    r"|(?=[a-f]{0,8}\d)[\da-f]{4,200}\b)"
)
_TERMINAL_WIDTHS = (72, 76, 80, 100, 120, 132)
_NARROWEST_TERMINAL = 40


def find_secrets(text: str) -> list[Edit]:
    """The edits that remove them, however the text is escaped or wrapped."""
    as_lines = UnescapedText(text)
    readings = [as_lines]
    if "\n" in text and (unwrapped := UnescapedText(text, is_cut=_cut_finder(text))).text != as_lines.text:
        readings.append(unwrapped)
    return [
        reading.edit(start, start + len(reading.text[start:end].rstrip() or " "), REMOVED)
        for reading in readings
        for start, end in _secrets(reading.text)
    ]


def _secrets(text: str) -> Iterator[Span]:
    searched = SearchedText(text)
    yield from find_named_secrets(searched)
    yield from _tokens(searched)
    present = searched.occurrences(_LEADS)
    for leads, pattern in _FORMS if present else ():
        done = 0
        for at in sorted([at + len(lead) for at, lead in present if lead in leads]):
            if at >= done and (found := re.compile(pattern).match(text, at)):
                start, done = found.span("secret")
                password = found["secret"].rpartition(":")[2] or found["secret"]
                if not (is_placeholder(password) or password in ("password", "pass", "token", "secret")):
                    yield start, done


def _tokens(searched: SearchedText) -> Iterator[Span]:
    text, done = searched.text, 0
    has_long_word = _SHORTEST_TOKEN in text.encode("ascii", "replace").translate(_AS_X)  # which spares 50 searches
    for at, prefix in searched.occurrences(_PREFIXES if has_long_word else _OWN_STARTS):
        if at < done or not text.startswith(prefix, at):
            continue
        if prefix in _OWN_STARTS:
            if found := re.compile(_TOKEN).match(text, at):
                done = found.end()
                yield at, done
        elif not text[at - 1 : at].isalnum() and (found := re.compile(_AFTER_PREFIX).match(text, at + len(prefix))):
            done = found.end()
            if looks_random(found[0]) and not is_placeholder(found[0]):
                yield at, done


def _cut_finder(text: str) -> Callable[[int, int], bool]:
    """A line break may be a cut if the line fills a terminal, if gibberish follows, or if a secret's name spans it."""
    widths = [len(line.rstrip("\r")) for line in text.split("\n")]
    width = max(widths)
    is_terminal = width in _TERMINAL_WIDTHS or (width >= _NARROWEST_TERMINAL and widths.count(width) > 1)

    def is_cut(start: int, end: int) -> bool:
        is_full = is_terminal and start >= width and text.rfind("\n", start - width, start) < 0
        if (is_full or _GIBBERISH.match(text, end)) and not _NEW_RECORD.match(text, end):
            return True
        if not (text[start - 1 : start].isidentifier() and text[end : end + 1].isidentifier()):
            return False
        before = text[max(start - 80, 0) : start].rpartition(" ")[2]
        word = re.split(r"\W", before)[-1] + re.split(r"\W", text[end : end + 80])[0]
        return is_name_of_secret(word) or word == "KEYPRINTF"

    return is_cut
