id: windows-job-crashed
title: 'The job''s Windows program crashed'
area: windows
kind: cause
actor: submitter
basis: inferred
platforms: [windows]
cause: >-
  The large negative signal or status is a Windows exception in the job's own program: -1073741819 (0xC0000005) is an
  access violation, -1073741571 a stack overflow, and -1073740791 a buffer overrun or abort. It has a bug, or relies on
  something that the slot's account lacks: an input file, a mapped drive, or a user profile.
fix:
  - >-
    Read the job's `error` file and the node's Application event log.
  - >-
    Run it in an empty folder that holds only the files in `transfer_input_files`, and debug it if it crashes there. If
    it needs a profile, add `load_profile = true`.
  - >-
    Resubmit. It worked if the log shows `return value 0`.
signatures:
  - 'Abnormal termination (signal -1073741819)'
  - 'Normal termination (return value -1073740791)'
  - 'Process exited, pid=4711, signal=-1073741819'
  - 'Abnormal termination (signal -1073741571)'
  - 'Process exited, pid=4711, signal=-1073741571'
  - 'Process exited, pid=4711, status=-1073740791'
explains:
  - job-exit-nonzero
  - job-killed-by-signal
  - output-file-missing
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
  - title: 'mingw-w64 10.0.0, ntstatus.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/ntstatus.h
  - title: 'HTCondor v25.13.2, posix.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/posix.WINDOWS.cpp
