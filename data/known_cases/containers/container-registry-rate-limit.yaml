id: container-registry-rate-limit
title: 'The registry is refusing pulls because there were too many'
area: containers
kind: cause
actor: either
basis: inferred
cause: >-
  The registry limits pulls, usually per address or account, and many nodes that share one soon pass that limit. Docker
  Hub does this to anonymous users. The image itself is not at fault.
fix:
  - >-
    Wait for the limit to lapse, which can take hours. If jobs are held, run `condor_release {job}` for a few at a time.
  - >-
    For large batches, build a SIF file once with `apptainer build <SIF file> docker://<image>` and name it in
    `container_image`, or ask the admin for a registry mirror.
  - >-
    It worked if the jobs keep running.
relayed_signatures:
  - 'toomanyrequests'
  - 'Error response from daemon: toomanyrequests'
explains:
  - docker-image-pull-failed
  - apptainer-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Moby, request.go'
    url: https://github.com/moby/moby/blob/b985e2313a/client/request.go
  - title: 'Moby, register.go'
    url: https://github.com/moby/moby/blob/b985e2313a/vendor/github.com/docker/distribution/registry/api/errcode/register.go
