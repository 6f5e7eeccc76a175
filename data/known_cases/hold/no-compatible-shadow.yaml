id: no-compatible-shadow
title: 'The access point has no shadow or starter that can run this kind of job'
area: hold
kind: cause
actor: admin
basis: inferred
cause: >-
  The schedd of an older release found no `condor_shadow` for the job's universe, or no starter for a local universe job
  (hold code 24). The installation is incomplete, `SHADOW_LIST` is wrong, or `STARTER_LOCAL` is empty. Code 17 is a
  standard universe job that was linked with a release that this shadow does not support.
fix:
  - >-
    On the access point, run `condor_config_val SHADOW_LIST SHADOW SHADOW_STANDARD STARTER_LOCAL`, and check that the
    programs exist and run.
  - >-
    Install what is missing or correct the setting, then run `condor_reconfig` and `condor_release {job}`.
  - >-
    For code 17, the submitter instead links the program again with this machine's `condor_compile`, removes the job and
    resubmits. It worked if the job starts.
signatures:
  - 'No condor_starter installed that supports local universe'
  - 'Code 24 Subcode 0'
  - 'Code 17 Subcode ...'
  - 'No condor_shadow installed that supports ... jobs'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor V8_8_17, pseudo_ops.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.std/pseudo_ops.cpp
