"""Messages from an archive's web site: a saved MHonArc page, or the text copied from one."""

import html
import re
from collections.abc import Iterator

from ingest.formats.mail import LONGEST_HEADER, Mail, message_ids, timestamp, web_address
from ingest.formats.markup import html_to_text
from kb.errors import BadInput

_COMMENT = re.compile(r"<!--X-([\w-]{1,30}): ([^\n]{0,2000}?) ?-->")
_SHOWN_HEADER = re.compile(
    r"^(From|Subject|Date|Message-id|In-reply-to|References) ?:(.*)", re.IGNORECASE | re.MULTILINE
)
_ORIGIN = re.compile(r"""<!-- saved from url=[^\n]{0,1000}|<link rel=["']canonical["'][^<>]{0,1000}""")
_TITLE = re.compile(r"<title>([^<]{1,1000})", re.IGNORECASE)
_AUTHOR = re.compile(r"^\[([^\[\]<>\n]{0,100}<[^<>\n]{1,100}(?:@| at )[^<>\n]{1,100}>)\][ \t\u00a0]*$", re.MULTILINE)
_TAGGED_SUBJECT = re.compile(r"(?i:re|aw|fwd?): |\[[A-Za-z][\w@.-]{1,40}-(?:users|devel)\] ")


def read_page(page: str) -> Iterator[Mail]:
    """An index page has no message."""
    body = _between(page, "X-Body-of-Message")
    if body is None:
        if "MHonArc" not in page or "<!--X-Head-End-->" in page:
            raise BadInput("it is a web page, but not a whole message from a MHonArc archive")
        return
    head = page[: page.index("<!--X-Body-of-Message-->")]
    comments = [(name, html.unescape(value)) for name, value in _COMMENT.findall(head)]
    # A site can turn the comments off, and they hold the sender only scrambled.
    listed = html_to_text(_between(head, "X-Head-of-Message") or head)
    shown = {name.lower(): value.strip()[:LONGEST_HEADER] for name, value in _SHOWN_HEADER.findall(listed)}
    headers = shown | {name.lower(): value for name, value in comments}
    title, origin = _TITLE.search(head), _ORIGIN.search(head)
    references = [found for name, value in comments if name == "Reference" for found in message_ids(value)]
    yield Mail(
        subject=headers.get("subject") or (html.unescape(title[1]).strip() if title else ""),
        sender=headers.get("from", ""),
        body=html_to_text(body),
        message_id=next(iter(message_ids(headers.get("message-id", ""))), None),
        references=references or message_ids(f"{shown.get('references', '')} {shown.get('in-reply-to', '')}"),
        sent=timestamp(shown.get("date", "")) or timestamp(headers.get("date", "")),
        url=web_address(html.unescape(origin[0])) if origin else None,
    )


def is_copied_thread(head: str) -> bool:
    subject, _, rest = head.strip().partition("\n")
    return bool(_AUTHOR.match(rest.lstrip()) or _TAGGED_SUBJECT.match(subject))


def read_copied_thread(text: str) -> Iterator[Mail]:
    """The subject, then each message under a line `[Name <address>]`."""
    subject, _, rest = text.strip().partition("\n")
    subject = subject.strip()[:LONGEST_HEADER]
    unsigned, *signed = _AUTHOR.split(rest)
    messages = [*([("", unsigned)] if unsigned.strip() else []), *zip(signed[::2], signed[1::2], strict=True)]
    if not messages:
        raise BadInput("it has a subject but no message")
    for number, (sender, body) in enumerate(messages):
        lines = body.strip("\n").rstrip().split("\n")
        if lines[-1].strip().endswith(subject):  # the heading of the next message
            lines.pop()
        yield Mail(subject=f"Re: {subject}" if number else subject, sender=sender, body="\n".join(lines))


def _between(page: str, marker: str) -> str | None:
    inside, end, _ = page.partition(f"<!--{marker}-->")[2].partition(f"<!--{marker}-End-->")
    return inside if end else None
