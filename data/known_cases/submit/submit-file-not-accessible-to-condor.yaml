id: submit-file-not-accessible-to-condor
title: 'condor_submit warns that the schedd cannot read or write a job file'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  condor_submit asked the schedd to try the file as you, and the schedd could not. You can reach it from your shell but
  the daemon cannot: typically it is on AFS, or on NFS or a FUSE mount that needs your login's credentials, or a parent
  directory is closed. The job is queued but may go on hold when it needs the file. The same warning is printed when the
  schedd did not answer at all, and harmlessly by `-dry-run`, for output files that do not exist yet.
fix:
  - 'Check the path with `namei -l {path}`.'
  - 'If every file is named and `condor_q` is slow, the schedd was only busy: leave the job unless it goes on hold.'
  - >-
    Otherwise move the job's files to a local or ordinary shared file system, or submit with `condor_submit -spool` and
    fetch the results with `condor_transfer_data`. Remove the first job if it is still queued.
  - 'It worked if the job ends without a hold and you get its output.'
signatures:
  - 'WARNING: File /home/ada/job.out is not writable by condor.'
  - 'WARNING: File /home/ada/in.dat is not readable by condor.'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor 7491a145f6, access.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/access.cpp
