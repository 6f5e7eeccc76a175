"""Made-up job lives, written as HTCondor would: as classic, JSON or XML events, or as the jobs' ads."""

import json
from datetime import datetime, timedelta
from html import escape
from typing import NamedTuple

from tests.pastes import INPUT_MISSING

START = datetime(2026, 3, 4, 10)
OUTPUT_MISSING = (
    "Transfer output files failure at execution point slot1@node7.example.org while sending files to access point ap1."
    " Details: reading from file /var/lib/condor/execute/dir_1/fit.json: (errno 2) No such file or directory"
)
OVER_MEMORY = "Job has gone over cgroup memory limit of 2048 megabytes. Peak usage: 2055 megabytes."


class Event(NamedTuple):
    number: int
    text: str  # in a classic log
    ad: dict  # the same as an event ad
    effect: dict  # on the job's ad; None removes an attribute


def submitted(node=None):
    named = {"DAGNodeName": node} if node else {}
    text = "Job submitted from host: <192.0.2.1:9618>" + (f"\n    DAG Node: {node}" if node else "")
    return Event(0, text, {"LogNotes": f"DAG Node: {node}"} if node else {}, {"JobStatus": 1, **named})


def started(host="node7.example.org"):
    text = f"Job executing on host: <192.0.2.7:9618>\n\tSlotName: slot1@{host}"
    return Event(1, text, {"SlotName": f"slot1@{host}"}, {"JobStatus": 2, "LastRemoteHost": f"slot1@{host}"})


def exited(code):
    text = f"Job terminated.\n\t(1) Normal termination (return value {code})"
    effect = {"JobStatus": 4, "ExitCode": code, "ExitBySignal": False}
    return Event(5, text, {"ReturnValue": code, "TerminatedNormally": True}, effect)


def crashed_and_retried(signal=11):
    text = f"Job was evicted.\n\t(0) Job terminated and was requeued\n\t(0) Abnormal termination (signal {signal})"
    effect = {"JobStatus": 1, "ExitSignal": signal, "ExitBySignal": True, "NumJobCompletions": 1}
    return Event(4, text, {"TerminatedAndRequeued": True, "TerminatedBySignal": signal}, effect)


def held(reason=INPUT_MISSING, code=13, subcode=2):
    ad = {"HoldReason": reason, "HoldReasonCode": code, "HoldReasonSubCode": subcode}
    return Event(12, f"Job was held.\n\t{reason}\n\tCode {code} Subcode {subcode}", ad, {"JobStatus": 5, **ad})


def released():
    reason = "via condor_release (by user ada)"
    return Event(13, f"Job was released.\n\t{reason}", {"Reason": reason}, {"JobStatus": 1})


def removed(reason="via condor_rm (by user ada)"):
    return Event(9, f"Job was aborted.\n\t{reason}", {"Reason": reason}, {"JobStatus": 3, "RemoveReason": reason})


def life(job, *events):
    return [(job, event) for event in events]


def _timed(events):
    for minute, (job, event) in enumerate(events):
        yield *map(int, job.split(".")), START + timedelta(seconds=10 * minute), event


def classic(events):
    return "".join(
        f"{event.number:03} ({cluster:03}.{proc:03}.000) {time} {event.text}\n...\n"
        for cluster, proc, time, event in _timed(events)
    )


def _event_ads(events):
    for cluster, proc, time, event in _timed(events):
        own = {"Cluster": cluster, "Proc": proc, "EventTime": time.isoformat(), "EventTypeNumber": event.number}
        yield own | event.ad


def _xml(ads):
    def value(given):
        if isinstance(given, bool):
            return f'<b v="{"ft"[given]}"/>'
        return f"<i>{given}</i>" if isinstance(given, int) else f"<s>{escape(given)}</s>"

    return "".join(
        "<c>\n" + "".join(f'    <a n="{k}">{value(v)}</a>\n' for k, v in ad.items()) + "</c>\n" for ad in ads
    )


def json_events(events):
    return "".join(json.dumps(ad, indent=2) + "\n" for ad in _event_ads(events))


def xml_events(events):
    return _xml(_event_ads(events))


def _job_ads(events):
    ads = {}
    for cluster, proc, _, event in _timed(events):
        ad = ads.setdefault((cluster, proc), {"ClusterId": cluster, "ProcId": proc, "Owner": "ada", "JobStatus": 0})
        if ad["JobStatus"] == 5:  # the schedd renames a hold's attributes when the hold ends
            ad |= {f"Last{name}": ad.pop(name) for name in list(ad) if name.startswith("HoldReason")}
        ad |= {"LastJobStatus": ad["JobStatus"], **event.effect}
        ad["NumHolds"] = ad.get("NumHolds", 0) + (event.number == 12)
    return [dict(sorted(ad.items())) for ad in ads.values()]


def long_ads(events):
    return "\n".join("".join(f"{k} = {json.dumps(v)}\n" for k, v in ad.items()) for ad in _job_ads(events))


def new_ads(events):
    ads = ("[ " + "; ".join(f"{k} = {json.dumps(v)}" for k, v in ad.items()) + " ]" for ad in _job_ads(events))
    return "{\n" + "\n,\n".join(ads) + "\n}\n"


def json_ads(events):
    return json.dumps(_job_ads(events), indent=2)


def xml_ads(events):
    return _xml(_job_ads(events))


EVENT_FORMATS = [classic, json_events, xml_events]
AD_FORMATS = [long_ads, new_ads, json_ads, xml_ads]
