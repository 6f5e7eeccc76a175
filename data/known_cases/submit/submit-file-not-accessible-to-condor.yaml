id: submit-file-not-accessible-to-condor
title: 'condor_submit warns that the schedd cannot read or write a job file'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The schedd could not open the file as you, or did not answer. Typically the file is on AFS, NFS or a FUSE mount that
  needs your login's credentials, or the schedd is on another machine. The job is queued but may go on hold. With
  `-dry-run` the warning is harmless for output files that do not exist yet.
fix:
  - 'If every file is named and `condor_q` is slow, the schedd may only be busy: wait and see if the job is held.'
  - >-
    Otherwise move the job's files to a disk that the schedd can reach, or submit with `condor_submit -spool` and fetch
    the results with `condor_transfer_data`. Remove the first job.
  - 'It worked if the job ends without a hold and you get its output.'
signatures:
  - 'WARNING: File /home/ada/job.out is not writable by condor.'
  - 'WARNING: File /home/ada/in.dat is not readable by condor.'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor 7491a145f6, access.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/access.cpp
