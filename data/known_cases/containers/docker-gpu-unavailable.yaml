id: docker-gpu-unavailable
title: 'Docker could not give the container its GPU'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  Docker was asked for a device that it cannot attach on this node. Usually a `/dev/nvidia` device is missing, because
  the driver is not loaded or the GPU has failed. "Could not select device driver" means that Docker was given `--gpus`
  and lacks the NVIDIA container toolkit. That option, and any device other than `/dev/nvidia*`, come from the site, as
  through `DOCKER_EXTRA_ARGUMENTS`.
fix:
  - >-
    If {host} is not meant to have the device or a GPU, correct `DOCKER_EXTRA_ARGUMENTS` there and run
    `condor_reconfig`.
  - >-
    Otherwise run `nvidia-smi` and `ls -l /dev/nvidia*` there. If the device in the message is missing, reload the
    driver or reboot; both end running jobs, so first let them finish with `condor_off -peaceful -startd`.
  - >-
    If Docker cannot select a device driver, install the NVIDIA container toolkit and restart Docker, which ends the
    running jobs in its containers.
  - >-
    To detect the GPUs again, run `condor_restart -peaceful -startd`, which lets running jobs finish first, or
    `condor_on -startd` if you turned it off. Until then a submitter can avoid the machine in `requirements`.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Error running docker job: ... error gathering device information while adding custom device'
  - 'Error running docker job: ... could not select device driver'
relayed_signatures:
  - 'error gathering device information while adding custom device'
  - 'could not select device driver ... with capabilities'
explains:
  - docker-job-start-failed
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Moby, devices_linux.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/pkg/oci/devices_linux.go
  - title: 'Moby, errors.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/errors.go
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
