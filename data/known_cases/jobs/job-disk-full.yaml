id: job-disk-full
title: 'The job ran out of space where it was writing'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A file system was full. In the job's scratch folder, which by default holds its `/tmp` too, either the node enforces
  `request_disk` or jobs together filled the disk. Elsewhere it is `/dev/shm` or a shared folder. If the message names
  inotify, a limit on watched files was reached instead.
details:
  - 'The job asked for {request_disk} KB of disk and used {disk_usage} KB.'
fix:
  - >-
    If it wrote in its own folder or `/tmp`, set `request_disk = {more_disk}`, enough for inputs, unpacked archives and
    outputs. If that does not help, tell the admin which node it was.
  - "If it wrote elsewhere, free space there, or write in the job's folder. For `/dev/shm`, use fewer worker processes."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'OSError: [Errno 28] No space left on device'
  - 'IOError: [Errno 28] No space left on device'
  - 'write error: No space left on device'
  - "error writing '{path}': No space left on device"
  - 'tar: {path}: Cannot write: No space left on device'
  - 'java.io.IOException: No space left on device'
  - 'No space left on device'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and coreutils 9.1'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
