id: job-start-failed
title: 'The job''s executable could not be started on the execute machine'
area: exec
kind: cause
actor: either
basis: reproduced
general: true
cause: >-
  The job reached a machine, but the starter could not launch its executable (hold code 6). The errno at the end of the
  full message says why: most often the program does not exist at that path on the node or its `#!` line is wrong (2),
  it lacks execute permission (13), or it is not in a format that the node can run (8). Subcode 0 is no errno, and
  usually comes from Docker or a virtual machine. "Failed to start job" alone follows any failure to launch, also of a
  container, a wrapper or the `output` file.
fix:
  - >-
    If the reason is cut short, `condor-kb why {job}` fetches the whole of it.
  - >-
    Check that `executable` names the right file, and that the file is transferred (`transfer_executable = true`) or on
    a file system that the node mounts.
  - >-
    If the job is not held, ask the admin for the lines before the failure in the slot's StarterLog on {host}.
  - >-
    After the repair, run `condor_release {job}` if the job is held, or resubmit if the submit file changed. It worked
    if the job keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run.sh'' with arguments'
  - 'Failed to execute ''/home/ada/run.sh'': (errno=...'
  - 'Error from slot1@node7.example.org: Failed to execute ''/home/ada/run.sh'''
  - 'Failed to start job, exiting'
  - 'Code 6 Subcode ...'
  - 'Failed to start main job, exiting.'
explains:
  - create-process-failed
  - job-held
  - shadow-exception
  - job-evicted
  - job-start-loop
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
