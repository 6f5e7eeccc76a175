id: container-executable-not-found
title: 'The job''s executable does not exist inside the container'
area: containers
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program to run was not found in the container. A path from the access point does not exist in the image, and a
  bare name is looked up on the image's `PATH`, unless `getenv` or `environment` replaces that. The same words are
  printed when the node lacks a helper of Docker or Apptainer.
fix:
  - >-
    Read the name in quotes. If it is a helper that your job does not run, such as `mksquashfs` or
    `docker-credential-<store>`, the job is not at fault: ask the node's admin to install it.
  - 'For a program in the image, give its full path as `executable` and set `transfer_executable = false`.'
  - 'For a program of your own, set `transfer_executable = true`.'
  - 'Try the same command with `docker run` or `apptainer exec`, then resubmit. It worked if the job keeps running.'
signatures:
  - 'Error running docker job: ... executable file not found in $PATH'
  - 'Error running docker job: ... starting container process ... exec: ... no such file or directory'
  - 'Error running docker job: ... unable to start container process: ... exec: ... no such file or directory'
relayed_signatures:
  - 'executable file not found in $PATH'
  - 'FATAL: ... executable file not found in $PATH'
explains:
  - docker-job-start-failed
  - apptainer-test-failed
  - job-command-not-found
sources:
  - title: 'Apptainer, build.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/build/build.go
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Apptainer, gpu.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/e2e/gpu/gpu.go
  - title: 'runc, container_linux.go'
    url: https://github.com/opencontainers/runc/blob/76d9cf5da5/libcontainer/container_linux.go
  - title: 'runc 1.0.0, container_linux.go'
    url: https://github.com/opencontainers/runc/blob/v1.0.0/libcontainer/container_linux.go
