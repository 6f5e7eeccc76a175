id: container-image-name-wrong
title: 'The image''s name or tag is not valid, or the registry does not have it'
area: containers
kind: cause
actor: submitter
basis: inferred
cause: >-
  The image in `docker_image` or `container_image` was not found, or is not a valid name. The tag is misspelt or was
  never pushed, or no tag was given and the repository has no `latest`. Repository names must be lower case. Releases
  8.4 to 8.6 say "invalid image name" whenever Docker made no container, so the name may be right.
fix:
  - >-
    Check the name, without `docker://`, with `docker manifest inspect <image>`, and push the image if it exists only on
    your computer. If the name is right, ask the admin to try `docker run --rm <image> true` on the node, which shows
    Docker's own error.
  - >-
    Write `docker_image = <user>/<name>:<tag>` or `container_image = docker://<user>/<name>:<tag>`.
  - >-
    Resubmit, or run `condor_release {job}` if only the push was missing. It worked if the job keeps running.
signatures:
  - 'Cannot start container: invalid image name'
relayed_signatures:
  - 'manifest for ... not found'
  - 'manifest unknown'
  - 'invalid reference format'
  - 'Error response from daemon: manifest for ... not found'
explains:
  - docker-image-pull-failed
  - apptainer-image-pull-failed
sources:
  - title: 'HTCondor V8_4_12, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor V8_6_13, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_6_13/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/internal/distribution/errors.go
  - title: 'Moby, request.go'
    url: https://github.com/moby/moby/blob/b985e2313a/client/request.go
  - title: 'Moby, reference.go'
    url: https://github.com/moby/moby/blob/b985e2313a/vendor/github.com/distribution/reference/reference.go
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/vendor/github.com/docker/distribution/registry/api/v2/errors.go
