id: job-bus-error
title: 'A program in the job died of a bus error'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually a file that the program had mapped into memory could no longer be used. The program or one of its libraries
  was rebuilt or a data file was overwritten while the job ran, a shared file system such as CVMFS or AFS failed on the
  node, or the disk or `/dev/shm` filled up.
fix:
  - 'Do not rebuild software or overwrite data that running jobs use; give each batch its own copy.'
  - 'If the program uses `/dev/shm`, run fewer workers, or ask the admin for a larger one.'
  - >-
    Resubmit. If it recurs on one node, tell the admin; if everywhere, debug the program. It worked if the job finishes.
stderr_signatures:
  - './job.sh: line 4: 4711 Bus error'
  - '*** Break *** bus error'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-killed-by-signal
sources:
  - title: 'Messages from runs of bash 5.2'
  - title: 'ROOT as kept in cppyy, TUnixSystem.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/core/unix/src/TUnixSystem.cxx
