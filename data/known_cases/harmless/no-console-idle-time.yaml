id: no-console-idle-time
title: 'The startd cannot see a keyboard or mouse'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The startd measures keyboard, mouse and terminal activity for desktop policies. On a server, with USB devices, or in a
  container with no utmp file of logins, it finds nothing to measure and counts that as idle.
fix:
  - 'Do nothing on a dedicated execute machine.'
  - 'On a desktop whose `START` uses `KeyboardIdle`, run `condor_kbdd` so that activity is seen.'
signatures:
  - 'Unable to calculate keyboard/mouse idle time due to them both being USB or not present'
  - 'missing, assuming infinite keyboard idle time'
sources:
  - title: 'HTCondor V8_8_17, idle_time.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_sysapi/idle_time.cpp
  - title: 'HTCondor v25.13.2, idle_time.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_sysapi/idle_time.cpp
