id: windows-performance-counters-disabled
title: 'The Windows performance counters that HTCondor needs are disabled'
area: windows
kind: cause
actor: admin
basis: documented
cause: >-
  HTCondor on Windows reads process and load figures from the system's performance counters. When they are disabled,
  daemons exit at start-up or the load average thread keeps dying. Before 7.8.3 that thread also dies on a Windows that
  is not in English.
fix:
  - >-
    If only the `loadavg` line appears and Windows is not in English, upgrade HTCondor to 7.8.3 or later instead.
  - >-
    In the registry, open `HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Services\PerfProc\Performance`, and set `Disable
    Performance Counters` to 0 or delete it.
  - >-
    Restart the HTCondor service, which evicts any running jobs on the machine. It worked if the message does not come
    back.
signatures:
  - 'Unexpected performance counter size for'
  - 'loadavg thread died, restarting. (exit code=2)'
explains:
  - procd-start-failed
  - daemon-exited
  - daemon-fatal-error
platforms: [windows]
sources:
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor V7_4_2, load_avg.c'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_sysapi/load_avg.c
  - title: 'HTCondor V7_8_8, 7-8.history.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/version-history/7-8.history.tex
