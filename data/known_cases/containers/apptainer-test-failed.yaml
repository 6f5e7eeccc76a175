id: apptainer-test-failed
title: 'Apptainer (Singularity) could not start the job''s container'
area: containers
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  Before or while starting the job, Apptainer failed to launch the image. Any text after "test failed" (hold or vacate
  code 45) is from it, or from the image's `%test` script, which HTCondor runs first. If it fails on every node, the
  image path is usually wrong or the image is damaged. If it fails on a few, their Apptainer set-up or CVMFS is broken.
  After "setup failed", Apptainer never launched it: it is not configured on that node, or a setting is wrong; see the
  StarterLog lines before it. "Runtime failed to start" also follows a job that ran and deleted
  `.condor_container_launched` from its scratch directory: leave that file alone.
fix:
  - >-
    Read the whole message and the job's `error` file; `condor-kb why {job}` finds and reads both.
  - >-
    Try `apptainer test <image>` with the image from the submit file. If that fails, correct or rebuild the
    image and resubmit.
  - >-
    Otherwise ask the admin to read the slot's StarterLog on {host}. Then run `condor_release {job}` if the job is held;
    recent releases put it back to idle instead.
  - >-
    It worked if the job keeps running.
signatures:
  - 'Singularity test failed:'
  - 'Apptainer runtime failed to start'
  - 'Singularity enabled but setup failed; failing job.'
  - 'Code 45 Subcode ...'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v24.0.1, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
