id: not-a-valid-windows-executable
title: 'The job''s executable is not a valid Windows program'
area: windows
kind: cause
actor: submitter
basis: inferred
platforms: [windows]
cause: >-
  Windows could not run the file, so the starter gave up; lost connections and failed reconnects in the ShadowLog only
  follow from that. Usually it is a Linux or macOS binary, a DOS program, built for another processor, damaged, or a
  script whose extension has no interpreter. A missing or unreadable file gives the same message, in new versions with
  `err=2` or `err=5`. If it is a hook, plugin or cron script, the admin must mend it.
fix:
  - >-
    Run the same file in `cmd.exe` on the execute machine. If it is missing, correct its path or have it transferred; if
    it runs, let the job's account read and run it.
  - >-
    Otherwise rebuild it for that machine's Windows (32-bit or 64-bit). Give a batch script the extension `.bat`, and
    start other scripts from one.
  - >-
    If it is meant for Linux, set `requirements = (OpSys == "LINUX")`.
  - >-
    Remove the job, which old versions retry for ever, and resubmit. It worked if the StarterLog shows `Create_Process
    succeeded`.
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
