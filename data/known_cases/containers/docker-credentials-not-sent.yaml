id: docker-credentials-not-sent
title: 'The access point could not pass your Docker login to the node'
area: containers
kind: cause
actor: either
basis: inferred
cause: >-
  The job has `docker_send_credentials = true`, so the shadow runs the program in `DOCKER_PAT_PRODUCER` to get a
  registry token from your login, and that failed (hold code 35). You have not run `docker login` on the access point,
  or that program is not set or does not work. "Cannot connect to shadow" means that the request itself got no answer.
fix:
  - >-
    Run `docker login` on the access point; the default program knows only Docker Hub. If the image is public, take out
    `docker_send_credentials` and resubmit instead.
  - >-
    If the message names the producer or the shadow, ask the admin to check `condor_config_val DOCKER_PAT_PRODUCER` and
    the `ShadowLog`.
  - 'Run `condor_release {job}`. It worked if the job keeps running.'
signatures:
  - 'Error fetching docker credentials'
  - 'No DOCKER_PAT_PRODUCER configured on the access point'
  - 'Cannot parse output of docker pat producer'
  - 'Cannot parse json emitted by docker pat producer'
explains:
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, NTreceivers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/NTreceivers.cpp
