id: job-mpi-needs-ssh
title: 'Open MPI looked for ssh and the job has none'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Open MPI looks for `ssh` when it starts, even for processes on one machine. Many images do not have it.
fix:
  - >-
    For a job on one machine with Open MPI 4, put `export OMPI_MCA_plm=isolated` in the job's script. Or install an ssh
    client in the image.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - |-
    The value of the MCA parameter "plm_rsh_agent" was set to a path
    plm_rsh_agent: ssh : rsh
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-git-cannot-log-in
sources:
  - title: 'Message texts in Open MPI 4.1'
