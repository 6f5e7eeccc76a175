id: container-image-commands-wrong
title: 'The submit file''s image command is missing or does not fit its universe'
area: containers
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A container job needs exactly one image. `universe = docker` takes only `docker_image`, and `universe = container`
  takes that or `container_image`. This file has none, both, the wrong one, or an empty value, which an undefined macro
  can cause.
fix:
  - >-
    Keep one pair: `universe = container` with `container_image = docker://<user>/<name>:<tag>` (or a SIF file), or
    `universe = docker` with `docker_image = <user>/<name>:<tag>`.
  - >-
    Submit again. It worked if `condor_submit` reports the cluster number.
signatures:
  - 'docker jobs require a docker_image'
  - 'container jobs require a container_image or docker_image'
  - 'cannot declare both docker_image and container_image'
  - 'docker universe does not allow use of container_image.'
  - 'is not a valid docker_image'
explains:
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
