id: apptainer-not-configured
title: 'The node is told to use Apptainer but has no runtime or image for it'
area: containers
kind: cause
actor: admin
basis: reproduced
cause: >-
  The job was to run in a container, but the node's set-up is incomplete. `SINGULARITY` (in recent releases, by default
  the copy that comes with HTCondor) does not point to a working `apptainer` or `singularity`, or `SINGULARITY_JOB` is
  true for a job for which `SINGULARITY_IMAGE_EXPR` gives no image. A job with `docker_image` has none either, on a node
  without Docker.
fix:
  - >-
    On the node run `condor_config_val -v SINGULARITY SINGULARITY_JOB SINGULARITY_IMAGE_EXPR`.
  - >-
    Install Apptainer and give its full path. Make `SINGULARITY_JOB` true only when the image expression is a quoted
    string or a defined job attribute. For a job with `docker_image`, resubmit with `container_image = docker://<image>`
    instead.
  - >-
    Run `condor_reconfig` there, and again to advertise a new runtime. It worked if the job keeps running; with a
    working runtime, `condor_status -af Machine HasSingularity` shows true.
signatures:
  - 'Singularity job has been requested but singularity does not appear to be configured on this host.'
  - 'Singularity support was requested but unable to determine the image to use.'
explains:
  - apptainer-test-failed
sources:
  - title: 'HTCondor v25.13.2, singularity.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/singularity.cpp
