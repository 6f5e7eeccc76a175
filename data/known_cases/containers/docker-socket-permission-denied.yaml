id: docker-socket-permission-denied
title: 'The condor user is not allowed to use Docker on the node'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor runs the `docker` command as the `condor` user (or as whoever started it, if not root), and that user cannot
  open Docker's socket. It is not in the `docker` group, or was added after HTCondor started. The node then does not
  advertise `HasDocker`. A job that runs `docker` itself gets the same words; it should name its image in `docker_image`
  instead.
fix:
  - >-
    If the node is meant to run Docker jobs, run `usermod -aG docker condor` there, then `condor_restart -peaceful`,
    which lets running jobs finish first. For an HTCondor not started as root, add its user instead, and start it from a
    new login.
  - >-
    Check as that user, as with `sudo -u condor docker info`.
  - >-
    It worked if `condor_status -af Machine HasDocker` shows true for the node.
relayed_signatures:
  - 'permission denied while trying to connect to the docker'
explains:
  - docker-job-start-failed
  - docker-image-pull-failed
  - container-runtime-matches-nothing
sources:
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
  - title: 'Moby, request.go'
    url: https://github.com/moby/moby/blob/b985e2313a/client/request.go
