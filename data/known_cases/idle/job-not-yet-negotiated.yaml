id: job-not-yet-negotiated
title: 'Slots fit the job, but the negotiator has not given it one'
area: idle
kind: cause
actor: either
basis: inferred
cause: >-
  The analysis only simulates matching; the negotiator makes the real match, about once a minute. For a new job this is
  normal. If it lasts, the negotiator is not running or cannot reach this schedd, your other jobs are ahead of this one,
  the machines that fit are partly in use, or the job does start and fails at once. "No successful match recorded" means
  that the negotiator has tried the job and turned it down.
fix:
  - 'Wait a few minutes, or run `condor_reschedule`.'
  - >-
    If the analysis has a line "Reason for last match failure", that is the negotiator's own reason. Check your share
    and quota with `condor_userprio`.
  - >-
    Run `condor-kb why {job}` on the access point, to see whether the job's event log shows repeated starts or shadow
    exceptions.
  - >-
    Check that `condor_status -negotiator` lists one. Ask the admin to search the NegotiatorLog on the central manager
    for your name, and the SchedLog for the job id.
  - 'It worked if `condor_q {job}` shows the job running.'
signatures:
  - 'Request has not yet been considered by the matchmaker.'
  - 'Job has not yet been considered by the matchmaker.'
  - '12 match but reject the job for unknown reasons'
  - |-
    No successful match recorded.
    12 are able to run your job
  - |-
    No successful match recorded.
    12 slots match and are willing to run your job
explains:
  - no-match-found
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_8_17, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V7_4_2, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
