id: requirements-conflict
title: 'The job is idle because its conditions conflict: no one machine meets them together'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Each condition is met by some slots, but never by the same slot. One side may be a condition that `condor_submit`
  adds, for a `request_` line or the platform. `condor_q -better-analyze` may count only what is free now, so there a
  conflict over memory, cores or disk may just mean a busy pool.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets both `{first}` and `{second}`.'
  - 'The job has {job_values}.'
  - 'Slots that meet the first: {first_slots}.'
  - 'They have {first_offers}.'
  - 'Slots that meet the second: {second_slots}.'
  - 'They have {second_offers}.'
fix:
  - >-
    Drop or relax one of the two in the submit file. An added `Arch` or `OpSys` condition goes if `requirements` has
    your own. But if one is a size, and a slot that meets the other is large enough when empty, just wait: see
    `condor_status -af Machine TotalSlotMemory TotalSlotCpus TotalSlotDisk`.
  - 'After a change, remove the job and resubmit. It worked if the job runs.'
probe_values: [first, second, job_values, first_slots, first_offers, second_slots, second_offers]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
