id: machine-hold-policy
title: 'The execute node''s policy put the job on hold'
area: hold
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The node's `PREEMPT` expression became true while the job ran, and its `WANT_HOLD` made that a hold (hold code 21).
  The rule is local; most often the job used more memory, disk or cores than it requested, or ran too long. The site
  chooses the subcode; the stock rules use 101 for CPU, 102 for memory, 103 for run time and 104 for disk.
fix:
  - >-
    Read the reason, and compare usage with the requests; `condor-kb why {job}` fetches both.
  - >-
    If the reason is unclear, ask the admin for `condor_config_val PREEMPT WANT_HOLD` on {host}.
  - >-
    Raise the request that was exceeded with `condor_qedit`, then run `condor_release {job}`. For a fixed limit, as on
    run time, shorten the job instead. It worked if the job is not held again.
signatures:
  - 'The startd put this job on hold. (At preemption time, WANT_HOLD evaluated to true'
  - 'The startd put this job on hold'
  - 'Code 21 Subcode ...'
  - 'going into Hold state (code 21,...)'
  - 'State change: WANT_HOLD is TRUE'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-evicted-by-machine-policy
sources:
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor 7491a145f6, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/ResState.cpp
