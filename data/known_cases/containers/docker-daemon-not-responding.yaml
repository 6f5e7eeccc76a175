id: docker-daemon-not-responding
title: 'The Docker daemon on the node is not running or has hung'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor's `docker` commands cannot connect or time out. The daemon is stopped, started later than HTCondor, or is
  stuck, often on a full or slow disk. Old Docker releases, such as 1.12, also say "Cannot connect" when the user may
  not open the daemon's socket.
fix:
  - >-
    If the node is not meant to run Docker jobs, ignore this: HTCondor tries Docker on every node. Otherwise run
    `systemctl status docker` and `docker info` there; read `journalctl -u docker` and check its disk space.
  - >-
    If `docker info` answers for root but `sudo -u condor docker info` does not, run `usermod -aG docker condor`, then
    `condor_restart -peaceful`, which lets running jobs finish first.
  - >-
    If it answers for neither, start or restart Docker; a restart ends the running jobs that are in its containers. Once
    it answers, run `condor_restart -peaceful -startd`, which lets the other running jobs finish first.
  - >-
    It worked if `docker info` answers and `condor_status -af Machine HasDocker` shows true for the node. Release the
    jobs that were held.
signatures:
  - 'Declaring a hung docker'
  - 'Docker is not responding. returning docker_hung error code.'
relayed_signatures:
  - 'Cannot connect to the Docker daemon'
  - 'Is the docker daemon running'
  - 'failed to connect to the docker API at ... check if the path is correct and if the daemon is running'
explains:
  - docker-job-start-failed
  - docker-image-pull-failed
  - container-runtime-matches-nothing
sources:
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/client/errors.go
  - title: 'Moby v1.12.0, request.go'
    url: https://github.com/moby/moby/blob/v1.12.0/vendor/src/github.com/docker/engine-api/client/request.go
  - title: 'Moby, request.go'
    url: https://github.com/moby/moby/blob/b985e2313a/client/request.go
