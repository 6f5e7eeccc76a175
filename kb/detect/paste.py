"""The messages of one incident, each examined."""

import re
from collections.abc import Sequence

from kb.detect.examine import Examiner
from kb.model.message import Message

# Output that only HTCondor has, or words that only its users write.
_HTCONDOR = re.compile(
    r"(?i:condor|schedd\b|startd\b|classad|dagman|glidein|\bslot\d[\w.]{0,40}@|hold ?reason|job ?router"
    r"|\bblahp?\b|gahp\b"
    r"|\bosdf\b|stash_?(?:cp|plugin)|\bprocd\b|job was (?:held|evicted|aborted)|shadow exception|submitting job\(s\))"
    r"|\b(?:SECMAN|CEDAR|AUTHENTICATE|FILETRANSFER|SCITOKENS|GSI):\d|<[\dx.]{7,15}:\d{1,5}[>?]|\bTARGET\.[A-Z]|\bDAG\b"
    r"|\b(?:STARTER|SHADOW) (?:at|failed)|Code \d{1,4}\s{1,8}Subcode|Error from\s{1,8}\S{1,200}:\s|Run analysis summary"
    r"|[Nn]ormal termination \(|\b(?:Starter|Shadow|Sched|Start|Master|Negotiator|Collector)Log\b|DaemonCore"
    r"|SYSTEM_PERIODIC_|\b(?:Remove|Vacate)Reason|\b[Rr]equest_?(?:[Mm]emory|[Dd]isk|[Cc]pus)\b|\bDAGMAN_|\bULOG_|\bUnclaimed\b"
    r"|\bOWNER\s{1,20}(?:SUBMITTED|BATCH_NAME|HELD_SINCE)|\(errno=\d{1,6}: '|\(errno \d{1,6}\) [A-Z]|connect errno ="
    r"|\b(?:remove|release|hold|vacate|suspend|continue) job \d{1,12}\.\d{1,9}\b|\bjob proc \(\d|\bCreate_Process\b"
    r"|(?:\b|_)PREPARE_JOB"
)
_STOPPING_EVENTS = frozenset({2, 4, 5, 7, 9, 12, 21, 24})
_STOPPING_RECORD = re.compile(
    r'ERROR\s+"|going\s+into\s+Hold|Hold\s+reason|put\s+on\s+hold|being\s+removed|Error\s+from\s'
)

_BEFORE_A_REASON = re.compile(
    r"(?i:hold|remove) ?[Rr]eason|SYSTEM_PERIODIC_[A-Z]+\b(?! ?=)"
    r"|[Rr]emoved (?:due to|because)|(?:[Hh]eld|on hold)(?::| due to| because)"
)
_LONGEST_REASON = 250  # characters


class Paste:
    def __init__(self, messages: Sequence[Message], examiner: Examiner, *, is_htcondor: bool = False) -> None:
        self.messages = messages
        self.catalog = examiner.catalog
        self.examined = [examiner.examine(message.text) for message in messages]
        self.is_htcondor = (
            is_htcondor
            or any(message.form != "text" for message in messages)
            or any(_HTCONDOR.search(message.text) for message in messages)
        )

    def stops_something(self, index: int) -> bool:
        """Whether the message records the end of a job's run or of a daemon, and not just an error on the way."""
        message = self.messages[index]
        return message.event in _STOPPING_EVENTS or bool(_STOPPING_RECORD.search(message.text, 0, 2000))

    def is_in_reason(self, index: int, position: int) -> bool:
        """Whether a token stands in the reason for a hold or a removal."""
        message, examined = self.messages[index], self.examined[index]
        start = examined.tokens[position].start
        if message.event in (9, 12):
            return start < _LONGEST_REASON + message.text.find("\n")
        return bool(_BEFORE_A_REASON.search(message.text, max(start - _LONGEST_REASON // 2, 0), start))

    def weight(self, index: int, positions: Sequence[int]) -> float:
        tokens = self.examined[index].tokens
        return sum(self.catalog.weights[tokens[at].text] for at in positions)
