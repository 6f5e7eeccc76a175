id: update-ad-not-there
title: 'The starter found no .update.ad file'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The startd passes changes in the slot to the starter through an optional file, `.update.ad`. For short jobs, and early in any
  job, it does not exist yet. This has nothing to do with the job's own files.
fix:
  - 'Do nothing. If the job failed, look for "Process exited" or a hold reason in the same StarterLog.'
signatures:
  - 'Failed to open ''.update.ad'' to read update ad: No such file or directory (2).'
  - 'Failed to open ''/var/lib/condor/execute/dir_4711/htcondor/.update.ad'' to read update ad: No such file or directory (2).'
sources:
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
