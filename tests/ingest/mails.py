"""Made-up mail."""

from email.message import EmailMessage
from email.utils import formatdate

ASKER = "Ada Quill <ada.quill@physics.example.edu>"
HELPER = "Bo Tern <bo@ops.example.net>"
OTHER = "Cy Marsh <cy@chem.example.edu>"
SUBJECT = "Jobs held by the frobnicator"
REASON = "Frobnicator lease broker refused the quota voucher for sandbox"
FIX = "Set FROB_LEASE_TIMEOUT = 600 on the execute nodes and run condor_reconfig."
START = 1_700_000_000


def held(job=12, host="node7.example.edu", reason=REASON):
    return (
        f"012 ({job:03}.000.000) 2024-03-04 10:11:12 Job was held.\n"
        f"\tError from slot1@{host}: {reason} /scratch/dir_{job}\n\tCode 0 Subcode 0\n...\n"
    )


def question(log=None):
    return f"Hi all,\n\nour HTCondor 23.0.4 jobs fail since Monday.\n\n{log or held()}\nAny ideas?\n\nThanks,\nAda\n"


def quoted(text):
    return "On Mon, 4 Mar 2024, Ada Quill <ada.quill@physics.example.edu> wrote:\n> " + text.replace("\n", "\n> ")


def mail(number, body, sender=ASKER, *, to=None, subject=SUBJECT, hours=None, prefix=None):
    message = EmailMessage()
    message["From"] = sender
    message["Subject"] = f"{('Re: ' if to else '') if prefix is None else prefix}[HTCondor-users] {subject}"
    message["Message-ID"] = f"<m{number}@mail.example.edu>"
    message["Date"] = formatdate(START + 3600 * (number if hours is None else hours))
    if to:
        message["In-Reply-To"] = f"<m{to}@mail.example.edu>"
    message.set_content(body)
    return message


def resolved_thread():
    answer = f"Hi Ada,\n\nThis happens because the lease is too short. {FIX}\n\nCheers,\nBo\n\n{quoted(question())}"
    return [mail(1, question()), mail(2, answer, HELPER, to=1), mail(3, "That fixed it, thanks!", to=2)]


def mbox(messages):
    separator = b"From someone@example.edu Mon Mar  4 10:00:00 2024\n"
    return b"".join(separator + (each if isinstance(each, bytes) else each.as_bytes()) + b"\n" for each in messages)
