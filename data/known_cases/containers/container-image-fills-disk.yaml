id: container-image-fills-disk
title: 'The node ran out of disk space while unpacking the container image'
area: containers
kind: cause
actor: either
basis: inferred
cause: >-
  An unpacked image is several times its download size. Docker keeps it in its own store on the node, outside the job's
  disk request. Apptainer converts a `docker://` image for each job, usually in the job's scratch space. If the message
  names a path under `/sys/fs/cgroup`, no disk is full: the admin must look at the node's cgroups.
fix:
  - >-
    For Apptainer, raise `request_disk`, or build a SIF file once and name that in `container_image`; then resubmit. If
    you ran `apptainer` yourself, point `APPTAINER_TMPDIR` and `APPTAINER_CACHEDIR` at a folder with room.
  - >-
    For Docker, ask the admin to check `docker system df` on {host}, free space and lower `DOCKER_IMAGE_CACHE_SIZE`;
    then run `condor_release {job}`.
  - >-
    It worked if the job keeps running.
signatures:
  - 'Cannot pull image ... no space left on device'
  - 'Error running docker job: ... no space left on device'
relayed_signatures:
  - 'failed to register layer: ... no space left on device'
  - 'Unable to handle ... uri: ... no space left on device'
explains:
  - docker-image-pull-failed
  - apptainer-image-pull-failed
  - docker-job-start-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'Moby, download.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/internal/distribution/xfer/download.go
  - title: 'Apptainer, actions.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/cmd/internal/cli/actions.go
