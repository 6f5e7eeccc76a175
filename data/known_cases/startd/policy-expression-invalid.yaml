id: policy-expression-invalid
title: A startd policy expression such as START has a syntax error
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  START, or another policy expression such as PREEMPT, SUSPEND or RANK, cannot be parsed. Look for an unbalanced bracket
  or quote, `=` in place of `==`, or a `$(MACRO)` that is undefined and leaves an operator with nothing beside it. Older
  startds exit; recent ones mostly stay up without the policy that you meant, so jobs may never match or never be
  evicted.
fix:
  - >-
    Run `condor_config_val -v START` (or the name in the message) on that machine to see the expanded value and its
    file.
  - Correct it.
  - >-
    Run `condor_reconfig`, or `condor_on -startd` if the startd has exited. It worked if the StartLog has no new error.
signatures:
  - 'Syntax error in START expression'
  - 'Syntax error in PREEMPT expression'
  - 'Syntax error in SUSPEND expression'
  - 'Syntax error in RANK expression'
  - 'Invalid expression START:'
  - 'Invalid expression PREEMPT:'
  - 'Invalid expression SUSPEND:'
  - 'No jobs will match because of parse error in SLOT_REQUIREMENTS_CLAUSE'
relayed_signatures:
  - 'Syntax error in ... expression: ''...'' at line 611 in file util.cpp'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/util.cpp
  - title: 'HTCondor v25.13.2, Reqexp.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Reqexp.cpp
