"""A question in words shows no evidence, so it gets the closest cases and never a diagnosis."""

import re

from kb.correlate.analysis import Analysis
from kb.model.diagnosis import Verdict

_LONGEST = 600  # characters
_ASKS = r"(?i)\?\s*$|^(?:why|how|what|where|who|help|hi|hello|our)\b|(?<!\S)(?:my|(?-i:I))[ '’]"
_PLAIN_WORDS = r"[\w\s,.'’!?-]+"


def question_in(analysis: Analysis, verdict: Verdict) -> str | None:
    """The input, if it is a person's own words and quotes no known cause."""
    messages = analysis.examination.messages
    if len(messages) > 10 or len({message.file for message in messages}) != 1 or analysis.examination.incident.jobs:
        return None
    text = "\n".join(message.text for message in messages)
    if len(text) > _LONGEST or any(message.form != "text" or message.time for message in messages):
        return None
    if re.search(_ASKS, text):
        best = analysis.faults[0].best if analysis.faults else None
        quotes_a_cause = best and (best.is_job_output or (verdict == "match" and best.is_specific_cause))
        return None if quotes_a_cause else text
    return text if verdict == "unknown" and "\n" not in text and re.fullmatch(_PLAIN_WORDS, text) else None
