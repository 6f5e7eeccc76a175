"""Match an HTCondor log to known cases and their fixes.

    import kb
    diagnosis = kb.diagnose(open("job.log").read())
    print(diagnosis.verdict, [match.title for match in diagnosis.matches])
    print(kb.why("4711.0").matches[0].cause)

What this module exports is the public Python surface. The modules below it may change.
"""

from kb.errors import KbError
from kb.knowledge import KnowledgeBase, diagnose, why
from kb.model.case import Case, Source
from kb.model.diagnosis import Code, Diagnosis, Evidence, Match, Skipped, Symptom

__all__ = [
    "Case",
    "Code",
    "Diagnosis",
    "Evidence",
    "KbError",
    "KnowledgeBase",
    "Match",
    "Skipped",
    "Source",
    "Symptom",
    "diagnose",
    "why",
]
