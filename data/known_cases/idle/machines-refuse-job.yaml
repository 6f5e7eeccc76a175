id: machines-refuse-job
title: 'The job is idle because the machines'' own START policy refuses it'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  Slots fit the job's requirements, but their own requirements, usually `START`, reject it. The nodes are reserved for
  other users or groups, want an opt-in or project attribute that the job lacks, are in use by their owner, or are
  draining. A `request_disk` that no slot can meet reads this way too from 25.12, as does a full partitionable slot up
  to 8.6.
details:
  - 'The part of their policy that job {job} fails is `{policy}` (refusing slots: {refusing_slots}, such as {slot}).'
  - 'The job has {job_values}.'
  - 'The job does not set {lacking}, nor does the slot.'
  - 'It sets `{misspelt}`, which may be a slip for that.'
  - 'The slot has {offered}.'
fix:
  - >-
    Pick a machine that should run it: `condor_q -better-analyze {job} -reverse -machine <machine>` shows which of its
    conditions fails.
  - >-
    If that names a job attribute, add it as your site documents (`+Name = value`) and resubmit. If it names a resource
    that is in use, wait. If it names the disk, lower `request_disk` and resubmit.
  - >-
    Otherwise ask the admin to check `condor_config_val -v START` on that node, and to run `condor_reconfig` after a
    change.
  - 'It worked if the analysis shows slots that are able to run the job.'
exact_fix:
  - >-
    If the job may use these machines, make it meet `{policy}`. Set an attribute as your site documents (`+Name =
    value`), or change the request that the policy names, and resubmit.
  - >-
    Otherwise ask the admin: the machines may be reserved, or lack a value of their own.
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - 'Job did not match any machines'' constraints'
  - 'Job did not match any machines''s constraints'
  - 'Request did not match any resource''s constraints'
  - 'Request 12.0 did not match any resource''s constraints'
  - 'To see why, pick a machine that you think should match and add'
  - |-
    0 are rejected by your job's requirements
    12 reject your job because of their own requirements
    0 match but are serving other users
    0 are able to run your job
  - |-
    0 are rejected by your job's requirements
    12 reject your job because of their own requirements
    0 match but are serving other users
    0 are available to run your job
  - 'WARNING: Be advised: Job did not match any machines'' constraints'
probe_values: [policy, refusing_slots, job_values, lacking, misspelt, offered]
explains:
  - no-match-found
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_8_17, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V7_4_2, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
