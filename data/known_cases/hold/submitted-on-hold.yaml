id: submitted-on-hold
title: 'The job was submitted on hold'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submit file, or the tool that wrote it, has `hold = true`, so the job waits until it is released (hold code 15).
  Usually nothing failed, and some workflow tools release the job themselves. With `DAGMAN_PUT_FAILED_JOBS_ON_HOLD`,
  DAGMan resubmits a failed node this way: mend the node first.
fix:
  - >-
    Unless a tool will release it, run `condor_release {job}`. Drop `hold = true` if you did not mean it.
  - >-
    It worked if `condor_q {job}` shows the job idle or running.
signatures:
  - 'submitted on hold at user''s request'
  - 'Code 15 Subcode 0'
explains:
  - job-held
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
