id: tail-refused
title: 'condor_tail could not read the running job''s file'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `condor_tail` asks the starter of a running job for its stdout, its stderr or a file named in `transfer_output_files`.
  The file is none of those or lies outside the job's scratch directory, the job has just finished, or the site has set
  `ENABLE_PEEK_JOB = false`. A failure to connect, send or read usually means that the starter could not be reached.
fix:
  - >-
    Check that the job is running, then try `condor_tail {job}` and `condor_tail -stderr {job}`. If the message names
    `/dev/null`, the submit file has no `output` or `error` line: add it for the next run.
  - 'If a file on a shared file system is "outside sandbox", read it with plain `tail`.'
  - >-
    For another file, list it in `transfer_output_files` when you submit, or look with `condor_ssh_to_job {job}`.
  - >-
    If the starter could not be reached, try from the access point, and ask the admin about firewalls.
  - >-
    If the site has turned this off, ask the admin. It worked if the end of the file is printed.
signatures:
  - 'Failed to peek at file from starter:'
  - 'Rejecting request, because ENABLE_PEEK_JOB=false'
  - 'File ... requested but not authorized to be sent.'
  - 'Invalid symlink or filename (...) outside sandbox'
sources:
  - title: 'HTCondor v25.13.2, tail.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tail.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor 7491a145f6, dc_starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_daemon_client/dc_starter.cpp
