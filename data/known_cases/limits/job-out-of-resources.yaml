id: job-out-of-resources
title: 'The job used more memory or disk than its slot had'
area: limits
kind: cause
actor: submitter
basis: documented
general: true
cause: >-
  The execute node stopped the job at a limit that it enforces (hold code 34). That is nearly always memory. On a node
  that gives each job its own disk volume it can be scratch disk, and subcode 0, which older releases give, does not
  tell the two apart.
details:
  - >-
    It requested {request_memory} MB, and was last measured at {memory_usage} MB.
fix:
  - >-
    Read the words of the hold reason; `condor-kb why {job}` fetches them.
  - >-
    For memory, run `condor_qedit {job} RequestMemory {more_memory}` (MB). For disk, run `condor_qedit {job} RequestDisk
    {more_disk}` (KB). Raise the request in the submit file too.
  - >-
    Run `condor_release {job}`. It worked if the job finishes with usage below its requests.
signatures:
  - 'Code 34 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v24.0.1, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v23.9.6, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_starter.V6.1/starter.cpp
