id: filesystem-domain-matches-nothing
title: 'The job is idle because it needs a shared file system that no node shares'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  Without file transfer, a job may run only on machines with the same `FILESYSTEM_DOMAIN` as the submit machine, and no
  slot has it. The setting defaults to each machine's own host name.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The job has {job_values}.'
  - 'The pool has {offered}.'
fix:
  - >-
    If the analysis also shows slots for `TARGET.HasFileTransfer`, this 0 is harmless: look for another. Otherwise set
    `should_transfer_files = YES` and `when_to_transfer_output = ON_EXIT`, list the inputs in `transfer_input_files`,
    and resubmit.
  - >-
    If the machines do share the job's folders, ask the admin to give them all the same `FILESYSTEM_DOMAIN` and run
    `condor_reconfig`. If the job stays idle, remove and resubmit it.
  - >-
    It worked if `condor_q -better-analyze` shows slots that are able to run the job.
signatures:
  - '[7] 0 TARGET.FileSystemDomain == MY.FileSystemDomain'
  - '( TARGET.FileSystemDomain == "submit.example.org" ) 0 MODIFY TO'
  - '( TARGET.FileSystemDomain == "submit.example.org" ) 0 REMOVE'
probe_values: [clause, job_values, offered]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor V8_4_12, managing.tex'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/doc/user-man/managing.tex
