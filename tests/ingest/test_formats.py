import gzip
import io
import tarfile
import zipfile
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.formats.files import find_files, read_mail
from ingest.formats.mail import MB, Mail, Skipped
from ingest.formats.markup import html_to_text
from ingest.formats.mime import read_message
from kb.errors import BadInput
from tests.ingest.mails import ASKER, held, mail, mbox

PAGE = """<!-- MHonArc v2.6.19 -->
<!--X-Subject: Re: [HTCondor&#45;users] Held jobs -->
<!--X-Message-Id: b&#45;2@example.org -->
<!--X-Reference: a&#45;1@example.org -->
<!--X-Head-End-->
<html><head><title>Re: Held jobs</title><link rel="canonical" href="https://lists.example.org/msg2.shtml"></head><body>
<!--X-Head-of-Message--><ul><li><em>From</em>: Bo Tern &lt;<a href="mailto:bo@DOMAIN.HIDDEN">bo@xxxxxxx</a>&gt;</li>
<li><em>Date</em>: Mon, 4 Mar 2024 10:00:00 +0000</li></ul><!--X-Head-of-Message-End-->
<!--X-Body-of-Message--><blockquote><pre>
a &lt;b&gt;
</pre></blockquote>Restart it.<!--X-Body-of-Message-End-->[Date Prev]</body></html>"""
COPIED = (
    "[HTCondor-users] Held\n\n[Zoë Ash <zoe@xxxxx>]\n\nFirst.\n\nRe: [HTCondor-users] Held\n[Bo <bo@xxxx>]\nSecond.\n"
)


@pytest.fixture
def read(tmp_path):
    def run(data):
        (tmp_path / "file").write_bytes(data if isinstance(data, bytes) else data.encode())
        return list(read_mail(tmp_path / "file", lambda _: None))

    return run


@pytest.mark.parametrize(
    "saved",
    [
        bytes,
        gzip.compress,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: b"\xef\xbb\xbf\n" + data,
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_every_format_is_told_by_its_content_however_it_was_saved(read, saved):
    def bodies(data):
        return [each.body.strip() for each in read(saved(data))]

    assert bodies(mbox([mail(1, "One."), mail(2, "Two.")])) == ["One.", "Two."]
    assert bodies(mail(1, "One.").as_bytes()) == ["One."]
    assert bodies(PAGE.encode()) == ["> a <b>\nRestart it."]
    assert bodies(COPIED.encode()) == ["First.", "Second."]


def test_pipermail_leaves_from_lines_in_bodies(read):
    (only,) = read(
        "From ada at example.org  Thu Aug  6 03:29:46 2015\nFrom: ada at example.org (Ada)\nMessage-ID:\n <a@b>\n\n"
        "From what I see, 2015 was bad.\n>From here on, too.\n"
    )
    assert (only.message_id, only.body) == ("a@b", "From what I see, 2015 was bad.\nFrom here on, too.\n")


@pytest.mark.parametrize(
    "separator",
    [
        "- Sat Apr 12 15:59:28 2025",
        "- Sat Apr 12 2025 15:59:28",
        "- Sat Apr 12 2025 15:59:28 GMT+0200 (Central European Summer Time)",
        "- Sat, 12 Apr 2025 15:59:28 GMT",
        "17@xxx Sat Apr 12 15:59:28 +0000 2025",
        "MAILER-DAEMON Sat Apr  5 15:59 CET 2025",
    ],
)
def test_each_mail_programs_separator_begins_a_message(read, separator):
    data = mbox([mail(1, "One.")]) + f"From {separator}\n".encode() + mail(2, "Two.").as_bytes()
    assert [each.body.strip() for each in read(data)] == ["One.", "Two."]


def test_an_attachment_inside_the_html_alternative_is_read():
    message = mail(1, "See the file.")
    message.add_alternative("<p>See the file.</p>", subtype="html")
    message.get_payload()[1].add_attachment(held().encode(), "application", "octet-stream", filename="job.log")
    read = read_message(message.as_bytes())
    assert (read.body.strip(), read.attachments) == ("See the file.", [held()])


def test_a_page_gives_its_headers(read):
    (page,) = read(PAGE)
    assert (page.subject, page.sender) == ("Re: [HTCondor-users] Held jobs", "Bo Tern <bo@xxxxxxx>")
    assert (page.message_id, page.references, page.sent) == ("b-2@example.org", ["a-1@example.org"], 1709546400)
    assert page.url == "https://lists.example.org/msg2.shtml"


def test_a_page_without_header_comments_and_an_index_page(read):
    assert read(PAGE.partition("<!--X-Head-End-->")[2])[0].subject == "Re: Held jobs"
    assert read("<!-- MHonArc v2.6.19 -->\n<html><h1>Mail Index</h1></html>") == []


def test_a_maildir_is_read_without_its_servers_files(tmp_path):
    names = ["cur/1:2,S", "new/2", ".Help/cur/3", ".Help/new/4", "tmp/5", "dovecot.index"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert sorted(find_files([tmp_path])[0]) == sorted(tmp_path / name for name in names[:4])


@pytest.mark.parametrize(
    ("headers", "body", "text"),
    [
        (b"Content-Type: text/plain; charset=unknown-8bit", b"caf\xe9", "café"),
        (b"Content-Type: text/plain; charset=us-ascii", "café".encode(), "café"),
        (b"Content-Type: text/plain; charset=koi8-r", b"\xc4\xc1", "да"),
        (b"Content-Transfer-Encoding: quoted-printable", b"errno =3D 2 in a =\nline", "errno = 2 in a line"),
        (b"Content-Transfer-Encoding: quoted-printable", b"quo=  \nta", "quota"),
        (b"Content-Transfer-Encoding: base64", b"aGVsZA==", "held"),
        (b"Content-Type: text/plain; format=flowed", b"> a \n> b\nc \nd\n-- \ne", "> a b\nc d\n-- \ne"),
        (b"Content-Type: text/plain; format=flowed; delsp=yes", b"lo \nng", "long"),
        (b"Content-Type: text/html", b"<style>p{}</style><div>a<b>b</b></div>c<br>d", "ab\nc\nd"),
    ],
)
def test_bodies_are_decoded(headers, body, text):
    assert read_message(b"Subject: x\n" + headers + b"\n\n" + body).body == text


def test_headers_are_decoded():
    message = read_message(
        b"Subject: =?utf-8?q?Gr=C3=BC?=\n =?utf-8?b?w59l?= caf\xe9\nIn-Reply-To: <a@b>, <c@d>\nDate: ?\n\n"
    )
    assert (message.subject, message.references, message.sent) == ("Grüße café", ["a@b", "c@d"], None)


def test_html_may_nest_deeper_than_python_recurses():
    assert html_to_text("<div>" * 3000 + "deep") == "deep"


def _zipped(data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("job.log", data)
    return buffer.getvalue()


def _tarred(data):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as packed:
        (member := tarfile.TarInfo("logs/job.log")).size = len(data)
        packed.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def _with_attachment(data, name="logs"):
    message = mail(1, "See the file.")
    message.add_attachment(data, "application", "octet-stream", filename=name)
    return read_message(message.as_bytes())


@pytest.mark.parametrize("pack", [bytes, gzip.compress, _zipped, _tarred])
def test_attached_logs_are_read(pack):
    assert _with_attachment(pack(held().encode())).attachments == [held()]


@pytest.mark.parametrize(
    ("name", "data"), [("attachment.html", b"<p>x"), ("run", b"#!/bin/sh"), ("a", bytes(range(32)))]
)
def test_other_attachments_are_ignored(name, data):
    message = _with_attachment(data, name)
    assert (message.attachments, message.unread) == ([], [])


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: gzip.compress(b"a" * 33 * MB), "unpacks to over 32 MB"),
        (lambda: _zipped(b"a" * 33 * MB), "unpacks to over 32 MB"),
        (lambda: _zipped(_zipped(b"a")), "holds another archive"),
        (lambda: _zipped(b"a")[:40], "damaged"),
    ],
)
def test_a_bad_attachment_is_named_and_its_message_kept(make, reason):
    message = _with_attachment(make())
    assert message.body == "See the file.\n"
    assert reason in message.unread[0]


def _nested(depth):
    heads = "".join(f"Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n" for n in range(depth))
    return f"From: {ASKER}\n{heads}\ntext\n".encode()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"no headers at all\n", "no From, Subject or Message-ID"),
        (lambda: _nested(30), "nested over 20 deep"),
        (lambda: _nested(3000), "over 200 parts"),
        (lambda: b"Subject: x\nContent-Type: multipart/mixed; boundary=b\n\ntext", "structure is broken"),
        (lambda: b"Subject: x\n\n" + b"a" * 33 * MB + b"\n", "over 32 MB"),
        (lambda: b"Subject: x\nContent-Type: text/html\n\n" + b"<b>" * 30_001, "over 30,000 tags"),
    ],
)
def test_a_broken_message_is_named_and_its_neighbours_read(read, make, reason):
    first, broken, last = read(mbox([b"Subject: a\n\nOne.", make(), mail(2, "Two.")]))
    assert (first.body.strip(), last.body.strip()) == ("One.", "Two.")
    assert broken.reason.startswith("message 2, at line 5: ")
    assert reason in broken.reason


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: bytes(range(256)), "binary"),
        (held, "not mail"),
        (lambda: "<html>Hello</html>", "not a whole message"),
        (lambda: gzip.compress(gzip.compress(b"x")), "packed twice"),
        (lambda: _zipped(b"x"), "unpack it first"),
        (lambda: gzip.compress(mbox([b"Subject: x\n\n" + b"a" * 40 * MB])), "over 200 times its size"),
    ],
)
def test_what_is_not_mail_is_named(read, make, reason):
    (skipped,) = read(make())
    assert reason in skipped.reason


def test_a_cut_gzip_file_gives_the_messages_before_the_cut(read):
    *messages, skipped = read(gzip.compress(mbox(mail(n, f"Text {n}") for n in range(300)))[:-200])
    assert 200 < len(messages) < 300
    assert isinstance(skipped, Skipped)
    assert "cut short" in skipped.reason


@settings(max_examples=150, deadline=None)
@given(st.integers(0, 700), st.binary(max_size=20) | st.sampled_from([b"=?x?b?=?=", b"*=utf-8''%ff", b'"', b"\n\n"]))
def test_damage_anywhere_gives_a_message_or_a_clear_error(position, noise):
    message = EmailMessage()
    message["From"], message["Subject"] = ASKER, "Grüße"
    message.set_content("Täxt")
    message.add_attachment(gzip.compress(b"log", mtime=0), "application", "gzip", filename="lög.gz")
    message.set_boundary("edge")
    data = message.as_bytes()
    try:
        assert isinstance(read_message(data[:position] + noise + data[position + 3 :]), Mail)
    except BadInput as error:
        assert str(error).startswith("it")
