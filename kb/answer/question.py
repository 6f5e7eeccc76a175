"""A question in words shows no evidence, so it gets the closest cases and never a diagnosis."""

from kb.correlate.analysis import Analysis
from kb.model.diagnosis import Verdict
from kb.parsing.prose import ASKS, MACHINE_ERROR, PLAIN_WORDS

_LONGEST = 600  # characters


def question_in(analysis: Analysis, verdict: Verdict) -> str | None:
    """The input, if it is a person's own words and quotes neither a known cause nor an error."""
    messages = analysis.examination.messages
    if len(messages) > 10 or len({message.file for message in messages}) != 1 or analysis.examination.incident.jobs:
        return None
    text = "\n".join(message.text for message in messages)
    if len(text) > _LONGEST or any(message.form != "text" or message.time for message in messages):
        return None
    if ASKS.search(text):
        best = analysis.faults[0].best if analysis.faults else None
        quotes_a_cause = best and (best.is_job_output or (verdict == "match" and best.is_specific_cause))
        return None if quotes_a_cause or any(map(_is_pasted_error, text.split("\n"))) else text
    return text if verdict == "unknown" and "\n" not in text and PLAIN_WORDS.fullmatch(text) else None


def _is_pasted_error(line: str) -> bool:
    return bool(MACHINE_ERROR.search(line) and not ASKS.search(line) and not PLAIN_WORDS.fullmatch(line))
