id: spooling-input-hold
title: 'The job is held only while its input files are spooled'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  A job submitted with `-spool` or `-remote`, or to a CE, starts on hold with code 16 until its input files have been copied to
  the schedd. It is then released by itself. It stays held only if the client never finishes sending the files.
fix:
  - >-
    Wait for the transfer to end. `condor_release` does not lift this hold. The schedd removes a job that has been in
    this hold for 12 hours.
  - >-
    If it stays held, the submit was interrupted, or Python code called `schedd.submit(..., spool=True)` without
    `schedd.spool(...)` afterwards. Remove the job and submit again.
signatures:
  - 'Spooling input data files'
  - 'Code 16 Subcode 0'
explains:
  - job-held
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
