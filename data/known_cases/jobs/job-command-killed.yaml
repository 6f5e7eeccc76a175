id: job-command-killed
title: 'A command in the job was killed, most likely for using too much memory'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The shell reports that one of the script's commands got SIGKILL. On a node, that is usually the kernel enforcing the
  job's memory limit. A short peak may not show in the job's recorded usage. `timeout -s KILL` and `ulimit -t` end a
  command in the same way.
details:
  - 'The job asked for {request_memory} MB, and its recorded peak was {memory_usage} MB.'
fix:
  - 'Set `request_memory = {more_memory}`.'
  - >-
    If it is killed with memory to spare, look for such a time limit in the script. Failing that, ask the admin to look
    in the node's kernel log and StarterLog for that time.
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
