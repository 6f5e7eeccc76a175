id: submit-file-not-accessible
title: 'A log, output or input file named in the submit file cannot be opened'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit could not read an input or write the `log` or an output file. The text in brackets gives the reason: no
  permission, a read-only or full disk, an exceeded quota, or a directory where a file is needed or the reverse. On AFS
  or Kerberos storage an expired ticket reads as permission denied.
fix:
  - 'Run `ls -ld {dir} {path}`, `df -h {dir}` and `quota -s`. Renew your ticket with `kinit` if the site uses one.'
  - 'For an input (`flags 00`), correct its path, get read permission or use your own copy.'
  - >-
    Otherwise free some space, or point `log`, `output` and `error` at files in a directory of your own. For a file in
    `transfer_output_files`, change `initialdir` or its remap.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Can''t open "/home/ada/job.out" with flags 01101 (Permission denied)'
  - 'Can''t open "/home/ada/job.out" with flags 01101 (Disk quota exceeded)'
  - 'Can''t open "/home/ada/job.out" with flags 01101 (Read-only file system)'
  - 'Can''t open "/home/ada/job.out" with flags 01101 (No space left on device)'
  - 'Invalid log file: "/home/ada/job.log" (Permission denied)'
  - 'Invalid log file: "/home/ada/job.log" (Disk quota exceeded)'
  - 'Invalid log file: "/home/ada/job.log" (Read-only file system)'
  - 'Invalid log file: "/home/ada/job.log" (No space left on device)'
  - 'Invalid log file: "/home/ada/logs" (Is a directory)'
  - 'Can''t open "/home/ada/out" with flags 01101 (Is a directory)'
  - 'Can''t open "/home/ada/out/job.out" with flags 01101 (Not a directory)'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
