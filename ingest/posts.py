"""What is kept of a message: its own words and its logs, without addresses or secrets."""

import json
import re
from dataclasses import dataclass, fields
from email.utils import parseaddr
from functools import lru_cache
from itertools import chain

from ingest.digests import digest
from ingest.formats.mail import Mail
from ingest.logs import attachment_entries, body_entries, distinct
from ingest.replies import own_words
from ingest.subjects import read_subject
from kb.detect.examine import Examiner
from kb.errors import StorageError
from kb.parsing.codes import version_of
from kb.parsing.split import read_messages
from kb.privacy import ANSWERS, STORAGE
from kb.privacy.mail_addresses import with_at_signs

_LONGEST_TEXT = 8000
_LONGEST_LINE = 20_000
_MOST_REFERENCES = 50
_HTCONDOR = re.compile(r"condor|\bschedd\b|\bstartd\b|classad|dagman|hold ?reason|\bslot\d[\d_]*@", re.IGNORECASE)
_TOLD_VERSION = re.compile(
    r"(?:condor[\s(]{1,3}(?:version |v)?|(?:version|running|using) v?)"
    r"((?:[6-9]|10|2[3-9])\.\d{1,2}\.\d{1,2})(?!\.?\d)",
    re.IGNORECASE,
)
_THANKED = re.compile(r"(?i:thanks|thank you),? (?:to )?([A-Z]\w+)|\b([A-Z]\w+)(?:['’]s| was right)")
_VIA_LIST = re.compile(r"\s+via\s.*", re.IGNORECASE)

_clean_entry = lru_cache(maxsize=2000)(STORAGE.clean)  # each reply quotes the same log again


@dataclass(frozen=True, slots=True, kw_only=True)
class Post:
    key: str
    references: list[str]  # keys; the last is what it answers
    author: list[str]  # digests of the name and the address; either may differ between two of one person's mails
    first_name: str  # a digest too
    thanked: list[str]  # digests of the first names that it thanks
    sent: int | None
    title: str
    is_reply: bool
    asks: bool  # it opens a thread with an HTCondor log
    origin: str  # the list's tag, or the file's name
    url: str | None
    text: str
    log: list[str]
    shows_log: bool  # in its own part, not in what it quotes
    is_htcondor: bool
    version: str | None

    def to_json(self) -> str:
        return json.dumps({field.name: getattr(self, field.name) for field in fields(self)})

    @classmethod
    def from_json(cls, body: str) -> "Post":
        try:
            return cls(**json.loads(body))
        except (ValueError, TypeError):
            raise StorageError("the database is damaged: an imported message cannot be read") from None

    def is_by_author_of(self, other: "Post") -> bool:
        return self is other or not set(self.author).isdisjoint(other.author)


def key_of(mail: Mail) -> str:
    if mail.message_id:
        return digest(mail.message_id)
    return digest(read_subject(mail.subject).topic, mail.sender, str(mail.sent), "".join(mail.body.split()))


def make_post(mail: Mail, file_name: str, examiner: Examiner) -> Post:
    subject = read_subject(mail.subject)
    name, author = _author(mail.sender)
    body = with_at_signs(mail.body) if " at " in mail.sender and "@" not in mail.sender else mail.body
    # Secrets go first, before a line is cut and while a key's lines are together.
    body = "\n".join(line[:_LONGEST_LINE] for line in ANSWERS.clean(body).split("\n"))
    own = own_words(body, name)
    attached = (attachment_entries(ANSWERS.clean(log)) for log in mail.attachments)
    entries = chain(body_entries(body, examiner), *attached)
    # Names go last, since repair uncovers wrapped and escaped ones.
    log = [_clean_entry(entry) for entry in distinct(entries)]
    text, has_records = _without_records(STORAGE.clean(own))
    told = _TOLD_VERSION.search(f"{mail.subject}\n{own}")
    is_reply = subject.is_reply or bool(mail.references)
    is_htcondor = any(map(_HTCONDOR.search, (mail.subject, mail.list_name, body, *log)))
    return Post(
        key=key_of(mail),
        references=[digest(reference) for reference in mail.references[-_MOST_REFERENCES:]],
        author=author,
        first_name=digest(name.rpartition(",")[2].strip().partition(" ")[0].casefold()),
        thanked=[digest(first.casefold()) for found in _THANKED.findall(text) for first in found if first][:10],
        sent=mail.sent,
        title=STORAGE.clean(subject.title),
        is_reply=is_reply,
        asks=bool(log) and not is_reply and (is_htcondor or has_records),
        origin=STORAGE.clean(subject.list_tag or file_name),
        url=_safe_url(mail.url),
        text=text[:_LONGEST_TEXT],
        log=log,
        shows_log=has_records or bool(mail.attachments),
        is_htcondor=is_htcondor,
        version=version_of([body, *mail.attachments]) or (told[1] if told else None),
    )


def _safe_url(url: str | None) -> str | None:
    """HyperKitty's links hold the list's address, which is nobody's own. Any other that needs cleaning is dropped."""
    rest = re.sub(r"/list/[^/]+/(?=message|thread)", "/", url or "")
    return url if STORAGE.clean(rest) == rest else None


def _author(sender: str) -> tuple[str, list[str]]:
    sender = re.sub(r"(?<=\S) at (?=[\w-]+\.\w)", "@", sender[:300])
    name, address = parseaddr(sender)
    name, relayed = _VIA_LIST.subn("", name)
    # A list that rewrites senders gives them all its own address; a masked one is shared by every "info@xxxx".
    is_own = not relayed and not (name and re.search(r"@x+$", address))
    identities = [" ".join(sorted(re.findall(r"\w+", name.casefold()))), address.casefold() if is_own else ""]
    return name, [digest(identity) for identity in identities if identity]


def _without_records(text: str) -> tuple[str, bool]:
    """The text without its paragraphs of log records, and whether it had any."""
    starts = {message.lines[0] for message in read_messages(text) if message.form != "text"} if text else set()
    kept, is_log = [], False
    for number, line in enumerate(text.split("\n"), 1):
        is_log = number in starts or (is_log and bool(line.strip()))
        if not is_log:
            kept.append(line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n"), bool(starts)
