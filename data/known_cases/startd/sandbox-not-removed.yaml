id: sandbox-not-removed
title: A finished job's scratch directory could not be deleted
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor could not remove a job's directory. Usually a leftover process or a mount still uses it, it lies on NFS, or
  on Windows a virus scanner holds a file open. After "Failed to chmod(0700)", a folder in it belongs to another
  account, such as a container's user, or the disk is read-only. In a SchedLog, the
  directory is a job's folder under `SPOOL`.
fix:
  - >-
    The startd may have deleted it since. If not, find what holds it: `lsof +D {path}` and `findmnt | grep dir_`
    (Resource Monitor on Windows).
  - >-
    If nothing does, look for other owners with `ls -lR {path}`, and for `ro` in `findmnt -T {path}`. Have such jobs
    delete what they write as another user, or repair the disk.
  - >-
    End any such process or mount, then delete the directory as root. Keep `EXECUTE` on a local disk and
    exclude it from virus scanning.
  - It worked if that directory is gone and later jobs leave none behind.
signatures:
  - 'still can''t remove "/scratch/condor/execute/dir_7312" as ..., giving up!'
  - 'Can''t remove "/scratch/condor/execute/dir_7312" as ..., giving up!'
  - 'Delete of execute directory ''/scratch/condor/execute/dir_7312'' failed. will try again later'
  - 'Retry of directory delete ''/scratch/condor/execute/dir_7312'' failed with error'
sources:
  - title: 'HTCondor v25.13.2, directory.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/directory.cpp
  - title: 'HTCondor v25.13.2, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/util.cpp
  - title: 'HTCondor v23.9.6, startd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_startd.V6/startd_main.cpp
