id: docker-gpu-unavailable
title: 'Docker could not give the container its GPU'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  The slot was assigned a GPU that Docker cannot attach on this node. The `/dev/nvidia` device is missing because the
  GPU has failed or the driver is not loaded, or the NVIDIA container toolkit is not installed. A device other than
  `/dev/nvidia*` comes from `DOCKER_EXTRA_ARGUMENTS`; correct it there.
fix:
  - >-
    On {host}, run `nvidia-smi` and `ls -l /dev/nvidia*`. If a device is missing, reload the driver or reboot; both end
    running jobs, so first let them finish with `condor_off -peaceful -startd`.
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
