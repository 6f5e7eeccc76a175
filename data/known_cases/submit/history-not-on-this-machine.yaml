id: history-not-on-this-machine
title: 'condor_history has no history file to read here'
area: submit
kind: cause
actor: either
basis: reproduced
cause: >-
  Without `-name`, `condor_history` reads the file that `HISTORY` names on this machine. It has a default, but this
  machine's configuration sets it to nothing, so no history is kept here. With `-epochs` or a like option, the message
  names the setting for that kind of record.
fix:
  - >-
    If `-epochs` gave the message, add `-directory`: this machine keeps those records in `JOB_EPOCH_HISTORY_DIR`, a file
    for each job.
  - 'If another machine''s schedd ran the jobs, use `condor_history -name <schedd>`; `condor_status -schedd` lists them.'
  - >-
    Otherwise ask the admin to give the named setting a file of its own, as in `HISTORY = $(SPOOL)/history`, and run
    `condor_reconfig`; earlier jobs cannot be recovered.
  - 'It worked if a job that finishes afterwards is listed.'
signatures:
  - 'Error: No passed search file and configuration key ... is unset.'
  - 'If you want Condor to keep a history of information, you must define'
  - 'Extra Info: The variable HISTORY is not defined in your config file'
  - |-
    condor_history
    Error: No history file is defined
sources:
  - title: 'HTCondor v25.13.2, history.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/history.cpp
  - title: 'HTCondor V8_4_12, history_helper.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_schedd.V6/history_helper.cpp
