id: apptainer-cannot-mount-image
title: 'Apptainer could not get a loop or FUSE device with which to mount the image'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  A SIF file is mounted through a loop device or squashfuse, and that failed on this node. Usually loop devices are
  disabled or all in use, or `/dev/fuse` is missing or closed to the job, as inside a container. The end of the message
  gives the reason.
fix:
  - >-
    On {host}, check `losetup -a`, `max loop devices` in `apptainer.conf`, and `ls -l /dev/fuse`.
  - >-
    Free or allow more loop devices, or let ordinary users read and write `/dev/fuse`. If the node is a container, start
    it with `--device /dev/fuse`. An unpacked image directory needs neither device.
  - >-
    It worked if `$(condor_config_val SINGULARITY) exec <SIF file> /bin/true` succeeds there as an ordinary user;
    HTCondor's Apptainer may not be the one on your `PATH`. Then release held jobs.
signatures:
  - 'Singularity test failed: ... failed to find loop device'
relayed_signatures:
  - 'failed to find loop device'
  - 'could not attach image file to loop device'
  - 'squashfuse_ll exited: ... /dev/fuse'
explains:
  - apptainer-test-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'Apptainer, container_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/container_linux.go
  - title: 'Apptainer, server_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/rpc/server/server_linux.go
  - title: 'Apptainer, imagedriver.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/image/driver/imagedriver.go
  - title: 'OSG, install-apptainer.md'
    url: https://github.com/osg-htc/docs/blob/b4c5729713/docs/worker-node/install-apptainer.md
