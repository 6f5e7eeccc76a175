id: prepare-hook-failed
title: 'The site''s job preparation hook failed'
area: hold
kind: cause
actor: admin
basis: reproduced
cause: >-
  A site script that runs before each job (`<Keyword>_HOOK_PREPARE_JOB` on the execute node, or
  `<Keyword>_HOOK_SHADOW_PREPARE_JOB` on the access point) could not be run, timed out or reported failure, so the job
  did not start. "Submit-side job hook execution failed" usually means that the job's credentials could not be copied
  for the script.
fix:
  - >-
    Find the script with `condor_config_val -dump PREPARE_JOB` on that machine, and read the error in `StarterLog.slotN`
    or the `ShadowLog`.
  - >-
    If the log names a credential or its folder, restore that. Otherwise run the script as the job's user, with
    `condor_q {job} -long` piped in. Mend the script or its permissions.
  - >-
    Run `condor_release {job}` if the job is held. It worked if the job runs and is not held again.
signatures:
  - 'HOOK_PREPARE_JOB (...) failed'
  - 'failed to execute HOOK_PREPARE_JOB'
  - 'HOOK_PREPARE_JOB_BEFORE_TRANSFER (...) failed'
  - 'ERROR in HookPrepareJobClient::hookExited'
  - 'Shadow prepare hook failed'
  - 'Shadow prepare hook timed out'
  - 'Submit-side job hook execution failed'
  - 'Prepare job hook has failed. Will shutdown job.'
  - 'Code 19 Subcode ...'
  - 'Code 48 Subcode ...'
  - 'PREPARE_JOB (...) failed (exited with status ...)'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-setup-failed
sources:
  - title: 'HTCondor v25.13.2, StarterHookMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/StarterHookMgr.cpp
  - title: 'HTCondor V8_8_17, StarterHookMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/StarterHookMgr.cpp
  - title: 'HTCondor v25.13.2, ShadowHookMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/ShadowHookMgr.cpp
  - title: 'HTCondor v25.13.2, shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/shadow.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
