id: docker-container-name-in-use
title: 'A leftover container on the node has the name that this job needs'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  Docker refuses a name that another container on the node has. HTCondor's names begin with `HTCJob` and hold the job
  id, the slot and the starter's process id, so one from an earlier attempt was probably not removed. Any other name was
  chosen by a `--name` option, as in a script of your own.
fix:
  - >-
    On {host}, run `docker ps -a --filter name=<name in the message>`. If that container has stopped, remove it with
    `docker rm <container>`. For a `--name` of your own, use a different one for each run.
  - >-
    If the job is held, run `condor_release {job}`. It worked if the job keeps running.
relayed_signatures:
  - 'Conflict. The container name ... is already in use by container'
  - 'You have to remove (or rename) that container to be able to reuse that name'
explains:
  - docker-job-start-failed
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/errors.go
