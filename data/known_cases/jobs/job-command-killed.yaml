id: job-command-killed
title: 'A command in the job was killed, most likely for using too much memory'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  "Killed" means that a command got SIGKILL, usually from the kernel for passing the job's memory limit. A short peak
  may not show in the recorded usage. A `kill:` line is different: the script's own `kill` failed.
details:
  - 'The job asked for {request_memory} MB, and its recorded peak was {memory_usage} MB.'
fix:
  - 'Set `request_memory = {more_memory}`.'
  - >-
    If it is killed with memory to spare, look for `timeout`, `kill` or `ulimit -t` in the script. Failing that, ask the
    admin to read the node's kernel log and StarterLog.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: 18981 Killed'
explains:
  - job-killed-by-sigkill
  - job-killed-by-signal
  - job-exit-nonzero
  - output-file-missing
  - job-worker-process-died
sources:
  - title: 'Messages from runs of bash 5.2'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
