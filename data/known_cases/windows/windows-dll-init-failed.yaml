id: windows-dll-init-failed
title: 'A Windows process died while starting up (0xC0000142)'
area: windows
kind: cause
actor: either
basis: inferred
cause: >-
  Status -1073741502 means that a DLL failed to initialize. If it strikes many processes of a busy machine, the desktop
  heap for services is probably used up. A single program may lack a desktop or a profile.
fix:
  - >-
    If shadows die above a certain number of running jobs, ask the admin to set `MAX_JOBS_RUNNING` below it on the
    submit machine; jobs above it are evicted. An execute node needs fewer slots instead.
  - >-
    To go higher, the admin raises the third `SharedSection` number in the registry value
    `HKLM\System\CurrentControlSet\Control\Session Manager\SubSystems\Windows` and reboots, which ends running jobs.
  - >-
    For one program that always fails, try `load_profile = true`, or have `USE_VISIBLE_DESKTOP = True` set on a test
    node.
  - >-
    Resubmit any job that ended this way. It worked if the status no longer appears.
signatures:
  - 'Normal termination (return value -1073741502)'
  - 'exited with status -1073741502'
  - 'Process exited, pid=4711, status=-1073741502'
explains:
  - job-exit-nonzero
  - job-killed-by-signal
  - output-file-missing
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor V8_4_12, 6-7.history.tex'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/doc/version-history/6-7.history.tex
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
  - title: 'mingw-w64 10.0.0, ntstatus.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/ntstatus.h
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, posix.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/posix.WINDOWS.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
