id: container-image-access-denied
title: 'The registry denied access: the image''s repository is private or does not exist'
area: containers
kind: cause
actor: submitter
basis: inferred
cause: >-
  The registry refused the pull. It gives the same answer for a private repository and for one that does not exist, so
  the name may simply be misspelt or lack its user or registry part. By default nodes pull anonymously: your own
  `docker login` does not reach them. After `docker push`, it means that your login may not write to that repository.
fix:
  - >-
    If `docker push` failed, run `docker login`, tag the image as `<your registry user>/<name>:<tag>` and push that. If
    a job failed, look up the name from the submit file on the registry's web site, without logging in.
  - >-
    Correct the name or make the repository public. To keep it private, run `docker login` on the access point and set
    `docker_send_credentials = true` (24.7 and later, Docker Hub, nodes that run Docker), or build a SIF file with
    `apptainer build` and name that in `container_image`.
  - >-
    Resubmit, or run `condor_release {job}` if only the repository changed. It worked if the job keeps running.
relayed_signatures:
  - 'pull access denied for'
  - 'pull access denied, repository does not exist or may require authorization'
  - 'requested access to the resource is denied'
  - 'pull access denied for ..., repository does not exist or may require ''docker login'''
explains:
  - docker-image-pull-failed
  - apptainer-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/env-of-job.rst
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/internal/distribution/errors.go
  - title: 'Moby, resolver.go'
    url: https://github.com/moby/moby/blob/b985e2313a/vendor/github.com/containerd/containerd/v2/core/remotes/docker/resolver.go
  - title: 'Moby, errdesc.go'
    url: https://github.com/moby/moby/blob/b985e2313a/vendor/github.com/containerd/containerd/v2/core/remotes/docker/errdesc.go
