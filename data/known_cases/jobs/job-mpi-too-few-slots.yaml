id: job-mpi-too-few-slots
title: "mpirun was asked for more processes than it has slots"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Open MPI allows one process per physical core, unless a list of hosts or Slurm sets the count. HTCondor usually counts
  hardware threads.
fix:
  - 'Make `request_cpus` equal to the number after `-np`, and add `--oversubscribe` to `mpirun`.'
  - 'If you name hosts, give each its count: `--host <name>:<number>` (the default is 1), or `slots=` in a hostfile.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'There are not enough slots available in the system to satisfy the'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Open MPI 4.1'
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
