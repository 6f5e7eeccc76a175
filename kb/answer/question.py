"""A question in words shows no evidence, so it gets the closest cases and never a diagnosis."""

from kb.correlate.analysis import Analysis
from kb.model.diagnosis import Verdict
from kb.parsing.prose import ASKS, LABELLED_ERROR, MACHINE_ERROR, PLAIN_WORDS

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
        errors = [*filter(LABELLED_ERROR.search, text.split("\n"))]
        known = (one.spans[0] for one in analysis.findings if one.spans and one.is_fault and one.is_confident)
        errors += filter(MACHINE_ERROR.search, map(analysis.examination.first_line_of, known))
        quotes_an_error = any(not (ASKS.search(line) or PLAIN_WORDS.fullmatch(line)) for line in errors)
        return None if quotes_a_cause or quotes_an_error else text
    return text if verdict == "unknown" and "\n" not in text and PLAIN_WORDS.fullmatch(text) else None
