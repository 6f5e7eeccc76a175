id: resource-limits-not-implemented
title: 'The starter sets no Unix resource limits on this platform'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  On Windows and some other platforms the starter has no code for setting process resource limits, and says so for every job.
  The job is not affected.
fix:
  - 'Do nothing. If the job failed, this line is not the reason.'
signatures:
  - 'Setting resource limits not implemented!'
sources:
  - title: 'HTCondor v25.13.2, resource_limits.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_sysapi/resource_limits.cpp
