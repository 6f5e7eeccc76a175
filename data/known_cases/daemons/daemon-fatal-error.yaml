id: daemon-fatal-error
title: A daemon or tool stopped on a fatal error that has no case of its own
area: daemons
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  HTCondor met a condition that it cannot continue from, logged it as `ERROR "..." at line N in file F`, and exited,
  normally with status 4. The quoted text is the reason; the file and line are in HTCondor's source, not your files.
  This knowledge base does not know this particular error. `Assertion ERROR` usually means a bug in HTCondor.
fix:
  - Read the quoted text and the twenty lines before it, and undo any recent change to what they name.
  - For more detail set the daemon's debug level, such as `SCHEDD_DEBUG = D_FULLDEBUG`, and let it fail again.
  - >-
    For an assertion, upgrade to the latest release of your series, or send the log and `condor_version` to the
    htcondor-users list.
  - It worked if the error does not return.
signatures:
  - 'ERROR "..." at line 212 in file /builddir/src/example.cpp'
  - 'Assertion ERROR on (...)'
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, except.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/except.cpp
  - title: 'HTCondor v25.13.2, condor_debug.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_debug.h
