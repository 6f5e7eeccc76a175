id: docker-statistics-unavailable
title: "The starter cannot read a Docker job's usage figures"
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter asks Docker's socket directly, as root, for the container's memory, CPU and network use, and could not
  connect. The job runs on, but those figures are missing from its ad, as are the host ports for any
  `container_service_names`. HTCondor is not running as root, a security policy such as SELinux denies it, Docker's
  socket is somewhere else, or ("Connection refused") Docker has stopped. The message names `/var/run/docker.sock` even
  when `DOCKER_HOST` gave the starter another path.
fix:
  - >-
    If jobs run and you need neither the figures nor the ports, do nothing.
  - >-
    Otherwise check on the node that `docker info` answers, that `/var/run/docker.sock` exists and that HTCondor runs as
    root, and look for a denial with `ausearch -m avc`.
  - >-
    If HTCondor's environment sets `DOCKER_HOST`, check the socket that it names instead.
  - >-
    It worked if the next Docker job runs without this line in its StarterLog.
signatures:
  - "Can't connect to /var/run/docker.sock ..., no statistics will be available"
  - "Can't connect to /var/run/docker.sock Permission denied, no statistics will be available"
sources:
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
