id: request-cpus-matches-nothing
title: 'The job is idle because no slot has as many cores as it requests'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A job runs in one slot on one machine, and no slot has the cores in `request_cpus`. The request is larger than any
  node, or the nodes are cut into static one-core slots. On partitionable slots the analysis may count only free
  cores, so a full pool can look the same.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'It has {job_values}.'
  - 'The largest slot that otherwise suits it has {largest} cores ({largest_slot}).'
fix:
  - >-
    Compare the request with `condor_status -af Machine TotalCpus TotalSlotCpus`. If a slot (the last column) is large
    enough, wait for it to empty.
  - >-
    Or lower it with `condor_qedit {job} RequestCpus <cores>`, and change `request_cpus` in the submit file. A `Cpus`
    condition in your own `requirements` must be changed there.
  - >-
    If large machines offer only one-core slots, ask the admin for `use FEATURE : PartitionableSlot`. That takes
    `condor_restart -peaceful`, which waits for running jobs.
  - 'It worked if `condor_q {job}` shows the job running.'
exact_fix:
  - >-
    Ask for {largest} cores or fewer with `condor_qedit {job} RequestCpus <cores>`, and change `request_cpus` in the
    submit file. A `Cpus` condition in your own `requirements` must be changed there.
  - 'Otherwise ask the admin for a larger slot.'
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - '[7] 0 TARGET.Cpus >= RequestCpus'
  - '( TARGET.Cpus >= 64 ) 0 MODIFY TO 8'
  - '( TARGET.Cpus >= 64 ) 0 REMOVE'
probe_values: [job_values, largest, largest_slot, clause]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
