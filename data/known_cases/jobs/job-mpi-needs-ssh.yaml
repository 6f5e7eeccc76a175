id: job-mpi-needs-ssh
title: "Open MPI did not find ssh in the job"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Open MPI looks for `ssh` on `PATH`, even for one machine. Many images lack it, and a job may have no `PATH`.
fix:
  - "For one machine with Open MPI 4, put `export OMPI_MCA_plm=isolated` in the job's script."
  - 'Or put `export PATH=$PATH:/usr/bin` there, and install an ssh client in the image if it has none.'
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
  - title: 'Open MPI, path.c'
    url: https://github.com/open-mpi/ompi/blob/v4.1.6/opal/util/path.c
