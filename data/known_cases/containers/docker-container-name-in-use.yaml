id: docker-container-name-in-use
title: 'A leftover container on the node has the name that this job needs'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor names each container after the job, slot and starter. One from an earlier attempt was not removed, usually
  because Docker hung or the starter was killed, and Docker refuses the name a second time.
fix:
  - >-
    On {host}, find it with `docker ps -a --filter name=HTCJob`, and remove the stopped one with `docker rm
    <container>`.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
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
