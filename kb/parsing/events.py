"""Job events. The classic text is the one form that later stages know: event ads and job ads are put into it."""

import re
from collections.abc import Iterator

from kb.model.classad import Attribute, ClassAd, quoted
from kb.model.job import Step
from kb.model.message import Event, Message, job_id
from kb.parsing.repair import Line
from kb.patterns import regex
from kb.tables import read_table

_REASON_NAME = regex(r"(?<!By)Reason$|Message$|ErrorMsg$|ErrorString$|^Error$|^TransferError$|^Info$")
_STEPS: dict[int | None, Step] = {
    Event.SUBMITTED: "submitted",
    Event.EXECUTING: "started",
    Event.EVICTED: "evicted",
    Event.SHADOW_EXCEPTION: "evicted",
    Event.RECONNECT_FAILED: "evicted",
    Event.ABORTED: "removed",
    Event.HELD: "held",
    Event.RELEASED: "released",
}
_IDLE, _RUNNING, _REMOVED, _COMPLETED, _HELD, _TRANSFERRING, _SUSPENDED = range(1, 8)  # JobStatus

_EXIT = regex(r"\(return\s+value\s+(?P<ExitCode>-?\d{1,10})|termination\s+\(signal\s+(?P<ExitSignal>\d{1,3})")
_RESOURCE_ROW = regex(r"(Cpus|Disk|GPUs|Gpus|Memory)(?: \([KM]B\))? +:((?: +[\d.]{1,20}){2,3})(?![\d.])")
_PROVISIONED = regex(r"^\s*(Cpus|Disk|GPUs|Memory) = (\d{1,15})\s*$", re.MULTILINE)
_STATED = regex(
    r"(?P<MemoryUsage>\d{1,12})\s+-\s+MemoryUsage"
    r"""|DAG Node: (?P<DAGNodeName>\S+)|DAGNodeName = "(?P<DAGNodeName_>[^"]+)|SlotName: (?P<LastRemoteHost>\S+)"""
    r"|Code (?P<HoldReasonCode>\d{1,5})\s+Subcode (?P<HoldReasonSubCode>-?\d{1,10})"
)
_MAY_STATE = regex("MemoryUsage|DAG|SlotName|Subcode")  # far quicker to search for
_DAG_NODE = "DAG Node:"
_NODE = regex(r"alias=([\w.-]{0,200}\w)|host: (?!\S{0,999}alias=)<?([\w.@-]{1,200})")
_NO_REASON = regex(r"\s*(?:Code -?\d+\s+Subcode -?\d+|Reason unspecified|Total for .*)\s*$")
_REASON_ATTRIBUTES: dict[int | None, str] = {Event.HELD: "HoldReason", Event.ABORTED: "RemoveReason"}
_COPIED = regex(r"Request\w+|(?:Memory|Disk|Cpus|GPUs)Usage|DAGNodeName|Owner")
_HEAD = 4000  # characters of an event; the last event of a paste may run on into other text


def step_of(message: Message) -> Step | None:
    """What the event did to its job."""
    if message.event in (Event.TERMINATED, Event.EVICTED) and (ending := _EXIT.search(message.text, 0, _HEAD)):
        if message.event == Event.EVICTED:
            return "evicted" if ending["ExitCode"] == "0" else "retried"
        agreed = message.ad and message.ad.text("JobSuccessExitCode")  # from `success_exit_code`
        return "succeeded" if ending["ExitCode"] in ("0", agreed or "0") else "failed"
    return _STEPS.get(message.event)


def reason_rows(message: Message) -> range:
    """The lines of a hold or removal that give its reason in words."""
    lines = message.text[:_HEAD].split("\n")
    first = 0 if message.form == "row" else 1
    end = next((row for row in range(first, len(lines)) if _NO_REASON.match(lines[row])), len(lines))
    return range(first, end)


def attributes_of(message: Message) -> Iterator[Attribute]:
    """What an event says about its job, under the names of a job ad."""
    text = message.text[:_HEAD]

    def attribute(name: str, value: str, place: int) -> Attribute:
        return Attribute(name, value, message.file, message.lines[text.count("\n", 0, place)])

    if message.user:
        yield attribute("Owner", quoted(message.user), 0)
    if message.event in (Event.TERMINATED, Event.EVICTED) and (ending := _EXIT.search(text)):
        yield attribute("ExitBySignal", "true" if ending["ExitSignal"] else "false", ending.start())
        yield attribute(ending.lastgroup or "", ending["ExitCode"] or ending["ExitSignal"], ending.start())
    if (name := _REASON_ATTRIBUTES.get(message.event)) and (rows := reason_rows(message)):
        reason = " ".join(line.strip() for line in text.split("\n")[rows.start : rows.stop])
        yield Attribute(name, quoted(reason), message.file, message.lines[rows.start])
    if message.event == Event.EXECUTING:
        if node := message.host or ((named := _NODE.search(text)) and (named[1] or named[2])):
            yield attribute("LastRemoteHost", quoted(node), 0)
        for found in _PROVISIONED.finditer(text):
            yield attribute(f"{found[1]}Provisioned", found[2], found.start(1))
    for found in _STATED.finditer(text) if _MAY_STATE.search(text) else ():
        for name, value in found.groupdict().items():
            if value and (message.event == Event.HELD or not name.startswith("Hold")):
                is_text = name.startswith(("DAG", "Last"))
                yield attribute(name.rstrip("_"), quoted(value) if is_text else value, found.start())
    for found in _RESOURCE_ROW.finditer(text) if " : " in text else ():
        *usage, request, provisioned = found[2].split()
        named_values = {"{}Usage": "".join(usage), "Request{}": request, "{}Provisioned": provisioned}
        yield from (attribute(name.format(found[1]), v, found.start()) for name, v in named_values.items() if v)
    yield from (own for own in message.ad or () if _COPIED.fullmatch(own.name))
    if message.ad and (notes := message.ad.text("LogNotes")) and notes.startswith(_DAG_NODE):
        yield attribute("DAGNodeName", quoted(notes.removeprefix(_DAG_NODE).strip()), 0)


def is_job_ad(ad: ClassAd) -> bool:
    return "EventTypeNumber" not in ad and any(name in ad for name in ("JobStatus", "ClusterId", "HoldReason"))


def messages_of(ad: ClassAd) -> list[Message]:
    """An event ad as its event. A job ad as the last events of its life, of which the last is its present state."""
    if is_job_ad(ad):
        return [_message(ad, event, body) for event, body in _life(ad)]
    event = ad.number("EventTypeNumber")
    if event == Event.AD_INFORMATION:  # it repeats the event before it
        return [_message(ad, event, [])]
    names = [attribute.name for attribute in ad if _REASON_NAME.search(attribute.name)]
    has_ended = event in (Event.TERMINATED, Event.POST_SCRIPT) or ad.is_true("TerminatedAndRequeued")
    return [_message(ad, event, [*_reasons(ad, *names), *_codes(ad, "HoldReason", "Reason"), *_exit(ad) * has_ended])]


def _life(ad: ClassAd) -> Iterator[tuple[int | None, list[Line]]]:
    status = ad.number("JobStatus") if "JobStatus" in ad or "HoldReason" not in ad else _HELD
    if status is None and _exit(ad):
        status = _COMPLETED
    was_just_held = status == _REMOVED and ad.number("LastJobStatus") in (_HELD, None)
    reason = "HoldReason" if status == _REMOVED and "HoldReason" in ad else "LastHoldReason"
    if status != _HELD and reason in ad:
        yield Event.HELD, [*_reasons(ad, reason), *_codes(ad, reason)]
        if not was_just_held:
            yield Event.RELEASED, []
            if status != _IDLE or ad.number("LastJobStatus") == _RUNNING:
                yield Event.EXECUTING, []
    if status not in (_COMPLETED, _HELD) and _has_failed(ad):
        yield Event.EVICTED, _exit(ad)
    if status == _HELD:
        yield Event.HELD, [*_reasons(ad, "HoldReason"), *_codes(ad, "HoldReason")]
    elif status == _REMOVED:
        yield Event.ABORTED, _reasons(ad, "RemoveReason")
    elif status == _COMPLETED:
        yield Event.TERMINATED, _exit(ad)
    elif status in (_RUNNING, _TRANSFERRING, _SUSPENDED):
        yield Event.EXECUTING, []
    else:
        yield None, [] if reason in ad or _has_failed(ad) else _reasons(ad, "VacateReason", "LastRejMatchReason")


def _has_failed(ad: ClassAd) -> bool:
    """Whether a job that is not complete has ended a run badly. Being killed on removal or eviction is no failure."""
    if ad.is_true("ExitBySignal"):
        return bool(ad.number("NumJobCompletions"))
    return ad.number("ExitCode") not in (0, None, ad.number("SuccessCheckpointExitCode"))


def _reasons(ad: ClassAd, *names: str) -> list[Line]:
    return [
        Line(attribute.line + row, text)
        for name in names
        if (attribute := ad.get(name))
        for row, text in enumerate((ad.text(name) or "").split("\n"))
        if text
    ]


def _codes(ad: ClassAd, *prefixes: str) -> list[Line]:
    for prefix in prefixes:
        if code := ad.get(f"{prefix}Code"):
            subcode = ad.text(f"{prefix}SubCode")
            return [Line(code.line, f"Code {ad.text(code.name)}" + (f" Subcode {subcode}" if subcode else ""))]
    return []


def _exit(ad: ClassAd) -> list[Line]:
    # ExitSignal stays in a job's ad after a later run ends normally.
    signal = ad.get("TerminatedBySignal") or (ad.get("ExitSignal") if ad.text("ExitBySignal") != "false" else None)
    if signal and ad.text(signal.name):
        return [Line(signal.line, f"(0) Abnormal termination (signal {ad.text(signal.name)})")]
    status = ad.get("ReturnValue") or ad.get("ExitCode")
    if status and ad.text(status.name):
        return [Line(status.line, f"(1) Normal termination (return value {ad.text(status.name)})")]
    return []


def _message(ad: ClassAd, event: int | None, body: list[Line]) -> Message:
    first = next(iter(ad))
    sentence = read_table("events")["sentences"].get(str(event), "")
    if event == Event.REMOTE_ERROR:
        severity = "Message" if ad.text("CriticalError") in ("0", "false") else "Error"
        sentence = f"{severity} from {ad.text('Daemon') or 'starter'} on {ad.text('ExecuteHost') or 'slot'}:"
    lines = [Line(body[0].number if body else (ad.get("JobStatus") or first).line, sentence), *body]
    cluster, proc = ad.number("ClusterId", "Cluster"), ad.number("ProcId", "Proc") or 0
    return Message(
        text="\n".join(line.text for line in lines),
        lines=[line.number for line in lines],
        form="ad",
        file=first.file,
        time=ad.text("EventTime", "EnteredCurrentStatus"),
        job=None if cluster is None or proc < 0 else job_id(str(cluster), str(proc)),
        user=ad.text("Owner"),
        host=ad.text("RemoteHost", "LastRemoteHost", "SlotName"),
        event=event,
        ad=ad,
    )
