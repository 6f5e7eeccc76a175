"""Print the cause and fix for the log named on the command line."""

import sys
from pathlib import Path

import kb

diagnosis = kb.diagnose(Path(sys.argv[1]).read_bytes())
print(diagnosis.verdict)
if diagnosis.verdict in ("match", "possible"):
    first = diagnosis.matches[0]
    print(first.id, first.cause, *first.fix, sep="\n")
