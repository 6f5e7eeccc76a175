id: stream-failed
title: 'The job''s streamed stdout, stderr or stdin failed on the access point'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  With `stream_output`, `stream_error` or `stream_input`, the file stays on the access point and the job uses it over
  the network. It could not be opened, read or written there (code 9 or 10). Usually its folder or the input file is
  missing, permission is denied, the disk or quota is full, or the file was truncated while the job ran.
fix:
  - >-
    Find the files with `condor_q {job} -af Iwd In Out Err`, and check them and their folder with `ls -ld`, `df -h` and
    `quota -s`.
  - >-
    Create the folder, restore the file or your permission, or free space. Give each job its own output file.
  - >-
    Run `condor_release {job}` if the job is held, or resubmit if you changed the submit file. It worked if the job
    finishes.
signatures:
  - 'unable to establish standard output stream'
  - 'unable to establish standard error stream'
  - 'unable to establish standard input stream'
  - "StreamHandler: ... couldn't write to"
  - 'StreamHandler: output file ... is length 0, expected at least 4096'
  - 'Code 9 Subcode ...'
  - 'Code 10 Subcode ...'
  - 'StreamHandler: ... write of 4096 bytes to /home/ada/run/job.out failed'
  - 'StreamHandler: ... short write to /home/ada/run/job.out: only 100 of 4096 bytes written'
  - 'StreamHandler: ... unable to read from /home/ada/run/job.in'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-start-failed
  - create-process-failed
  - std-file-open-failed
sources:
  - title: 'HTCondor v25.13.2, user_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/user_proc.cpp
  - title: 'HTCondor v25.13.2, stream_handler.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/stream_handler.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor V8_8_17, stream_handler.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/stream_handler.cpp
