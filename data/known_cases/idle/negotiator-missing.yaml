id: negotiator-missing
title: 'The job is idle because the pool has no negotiator'
area: idle
kind: cause
actor: admin
basis: reproduced
cause: >-
  The collector lists no negotiator, and only a negotiator hands slots out. It is not running on
  the central manager, or its ad does not reach the collector.
details:
  - 'Slots that fit job {job}: {fitting}.'
fix:
  - 'If `condor_status -negotiator` lists one by now, wait.'
  - >-
    Otherwise, on the central manager, see that `DAEMON_LIST` has `NEGOTIATOR`, and read the MasterLog and
    NegotiatorLog. Then restart HTCondor there; running jobs carry on, unless that machine also runs or submits them.
  - 'It worked if `condor_q {job}` shows the job running.'
probe_values: [fitting]
explains:
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor 7491a145f6, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_negotiator.V6/matchmaker.cpp
