id: central-manager-expression-invalid
title: A policy expression of the negotiator or collector does not parse
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The setting that the message names must be a ClassAd expression, and it has a syntax error, such as an unclosed
  bracket or an undefined `$(MACRO)` that leaves an operator with nothing beside it. The daemon exits at each start and
  on a reconfig. No new job is matched until it is mended; running jobs go on.
fix:
  - >-
    On the central manager, see the expanded value and its file with `condor_config_val -v <setting>`.
  - >-
    Correct the expression, or delete the line to get the default.
  - >-
    Run `condor_on` there, which starts the daemons that are down and leaves running jobs alone. It worked if
    `condor_status -negotiator` lists the negotiator and idle jobs start.
signatures:
  - 'Error parsing PREEMPTION_REQUIREMENTS expression:'
  - 'Error parsing PREEMPTION_RANK expression:'
  - 'Error parsing NEGOTIATOR_PRE_JOB_RANK expression:'
  - 'Error parsing NEGOTIATOR_POST_JOB_RANK expression:'
  - 'Error parsing NEGOTIATOR_SLOT_CONSTRAINT expresion:'
  - 'Error parsing NEGOTIATOR_SUBMITTER_CONSTRAINT expresion:'
  - 'Handling of ''COLLECTOR_REQUIREMENTS=...'' failed'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector.cpp
