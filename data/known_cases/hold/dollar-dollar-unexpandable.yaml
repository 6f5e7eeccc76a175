id: dollar-dollar-unexpandable
title: 'A $$() macro in the job names an attribute that the machine lacks'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `$$(Name)` in a submit file is filled in from the matched machine's ad, and that machine has no such attribute. The
  name is misspelt or has a prefix such as `TARGET.`, only some machines advertise it, or `$(Name)` was meant. Most grid
  universe jobs have no matched machine. `$$([expression])` fails likewise if it does not parse or is undefined.
fix:
  - >-
    See which machines have it: `condor_status -af Machine <attribute>`.
  - >-
    Correct the name, give a default as in `$$(<attribute>:<default>)`, or add `requirements = (<attribute> =!=
    undefined)`. A submit variable takes one dollar sign.
  - >-
    For `$$([...])`, correct the syntax, and give each attribute that may be missing a default, as in `(<attribute> ?:
    <default>)`.
  - >-
    Resubmit. It worked if the job starts.
signatures:
  - 'Cannot expand $$ expression (...)'
  - 'Putting job 12.0 on hold - cannot expand $$(...)'
  - 'Attribute $$(...) cannot be expanded because'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
