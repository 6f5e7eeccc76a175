id: docker-job-start-failed
title: 'Docker could not start the job''s container'
area: containers
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  Docker could not start the container, or could not say afterwards how it had ended. The words after "Error running
  docker job" are Docker's own. A fault on every node points to the job (its executable, permissions or entrypoint); a
  fault on one points to that node's mounts, devices or Docker daemon. After "failed with return value" or "Unable to
  Launch Container", HTCondor gave up before Docker could make the container, as for a `docker_network_type` that the
  node does not allow; see the StarterLog lines before it.
fix:
  - >-
    Read the whole reason; `condor-kb why {job}` fetches it.
  - >-
    Try `docker run --rm --user "$(id -u)" <image> <command>` (no `docker://`), since jobs do not run as root. If
    the image's entrypoint is in the way, set `docker_override_entrypoint = true` (23.6 and later).
  - >-
    If that works, ask the admin to read the slot's StarterLog and `journalctl -u docker` on {host}. After "failed with
    return value" the node may have `HasDocker` false; `condor_restart -peaceful -startd` clears that once its running
    jobs finish.
  - >-
    Correct the job and resubmit, or after a repair of the node run `condor_release {job}` if it is held. It worked if
    the job keeps running.
signatures:
  - 'Error running docker job:'
  - 'DockerAPI::createContainer( ... ) failed with return value'
  - 'DockerAPI::run( ... ) failed with return value'
  - 'Cannot inspect exited container'
relayed_signatures:
  - 'Unable to Launch Container'
explains:
  - job-start-failed
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor V8_4_12, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor V8_8_17, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/docker_proc.cpp
