id: not-a-valid-windows-executable
title: 'The job''s executable is not a valid Windows program'
area: windows
kind: cause
actor: submitter
basis: inferred
platforms: [windows]
cause: >-
  Windows did not recognise the file as a program that it can run, so the starter gave up; lost connections and failed
  reconnects in the ShadowLog only follow from that. The file is a Linux or macOS binary, a DOS program from an old
  compiler, a damaged file, or a script whose extension Windows has no interpreter for. In new versions `err=2` means
  instead that it is missing, and `err=5` that access is denied. If the file is a hook, plugin or cron script and not
  the job's, the admin must mend it.
fix:
  - >-
    Run the same file in `cmd.exe` on the execute machine. With `err=2`, correct its path or have it transferred; with
    `err=5`, let the job's account read and run it.
  - >-
    Rebuild it as a 32-bit or 64-bit Windows console program, for example with MinGW gcc or Free Pascal. Give a batch
    script the extension `.bat`.
  - >-
    If it is meant for Linux, set `requirements = (OpSys == "LINUX")`.
  - >-
    Remove the job, which old versions retry for ever, and resubmit. Reinstalling HTCondor will not help. It worked if
    the StarterLog shows `Create_Process succeeded`.
signatures:
  - 'ERROR: C:\condor\execute\dir_31\condor_exec.exe is not a valid Windows executable'
  - 'is not a valid Windows executable'
  - 'Bad exe type. err=...'
  - 'Create_Process: CreateProcess failed, errno=193'
  - 'CreateProcess failed, err=193'
  - 'Create_Process: CreateProcess failed, errno=216'
  - 'CreateProcess failed, err=216'
explains:
  - job-start-failed
  - exec-format-error
  - executable-not-found-on-node
  - create-process-failed
sources:
  - title: 'condor-users thread, Condor on Windows'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor V6_8_4, daemon_core.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core.C
  - title: 'HTCondor V8_8_17, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'mingw-w64 10.0.0, winerror.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/winerror.h
