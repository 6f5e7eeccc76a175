id: submit-container-image-invalid
title: 'The container image line is missing or does not fit the universe'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  A docker universe job needs `docker_image`, a container universe job needs `container_image`, and a job may not have
  both. `container_image` must be a `docker://` reference, a `.sif` file or a directory.
fix:
  - 'Use either `universe = container` with `container_image = docker://debian:12` (or `image.sif`), or `universe = docker` with `docker_image = debian:12`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'docker jobs require a docker_image'
  - 'container jobs require a container_image or docker_image'
  - 'cannot declare both docker_image and container_image'
  - 'docker universe does not allow use of container_image'
  - 'must be a directory, have a docker:: prefix, or end in .sif'
  - 'is not a valid docker_image'
  - 'is not a valid container image'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
