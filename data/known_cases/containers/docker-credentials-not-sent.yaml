id: docker-credentials-not-sent
title: 'The access point could not pass your Docker login to the node'
area: containers
kind: cause
actor: either
basis: inferred
cause: >-
  The job has `docker_send_credentials = true`, so the shadow runs the program in `DOCKER_PAT_PRODUCER` to get a
  registry token from your login, and that failed (hold code 35). Usually `~/.docker/config.json` on the access point
  holds no Docker Hub login. Otherwise Docker Hub was out of reach or gave no token for that login, or the program is
  not set or does not work.
fix:
  - >-
    Run `docker login` on the access point. The default program knows only Docker Hub, and only a login kept in that
    file, not in a credential store. If the image is public, take out `docker_send_credentials` and resubmit instead.
  - >-
    If that does not help, or the message names the producer, ask the admin to check the program in `condor_config_val
    DOCKER_PAT_PRODUCER`. The default one needs `jq`, `curl` and a route to Docker Hub.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Error fetching docker credentials'
  - 'No DOCKER_PAT_PRODUCER configured on the access point'
  - 'Cannot parse output of docker pat producer'
  - 'Cannot parse json emitted by docker pat producer'
  - 'Could not extract Docker Hub credentials. Ensure you are logged in using docker login'
  - 'Docker config.json not found at /home/ada/.docker/config.json'
explains:
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, NTreceivers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/NTreceivers.cpp
  - title: 'HTCondor v25.13.2, condor_docker_pat_producer'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_docker_pat_producer
