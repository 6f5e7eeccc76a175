id: no-console-idle-time
title: 'The startd cannot see some user activity'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The startd measures user activity for desktop policies. It could not watch the keyboard and mouse (USB or absent), or
  open the utmp file of logins, and counts that as idle.
fix:
  - 'Do nothing unless `START` uses `KeyboardIdle`.'
  - >-
    If it does, run `condor_kbdd` as root for USB devices. For a missing utmp, set `STARTD_HAS_BAD_UTMP = True` and run
    `condor_reconfig`.
signatures:
  - 'Unable to calculate keyboard/mouse idle time due to them both being USB or not present'
  - 'missing, assuming infinite keyboard idle time'
sources:
  - title: 'HTCondor V8_8_17, idle_time.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_sysapi/idle_time.cpp
  - title: 'HTCondor v25.13.2, idle_time.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_sysapi/idle_time.cpp
