id: docker-network-not-allowed
title: 'The job asks for a Docker network that the node does not allow'
area: containers
kind: cause
actor: either
basis: inferred
cause: >-
  The job's `docker_network_type` names a network that is not in the node's `DOCKER_NETWORKS` list, so the starter
  refused to run it, and set the node's `HasDocker` to false. `host`, `none` and `nat` are always allowed.
fix:
  - >-
    See what is offered with `condor_status -af Machine DockerNetworks`.
  - >-
    Choose one of those or remove `docker_network_type`, and resubmit; or ask the admin to add the network, which
    `docker network ls` must show, to `DOCKER_NETWORKS` on that node.
  - >-
    For the node to take Docker jobs again, the admin runs `condor_restart -peaceful -startd` there, which lets running
    jobs finish first.
  - >-
    If you kept the job and it is held, run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Docker job requested network ... not allowed by parameter DOCKER_NETWORKS'
explains:
  - docker-job-start-failed
versions: '9.8 and later'
sources:
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
