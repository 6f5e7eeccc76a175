id: container-bind-path-missing
title: 'A folder to be mounted into the container does not exist'
area: containers
kind: cause
actor: admin
basis: inferred
cause: >-
  A host folder was to be mounted into the container, at the wish of the node's settings or of the job, or because it is
  the job's scratch or working folder. The source is missing or not mounted on this node, or the image has no such
  folder to mount it on and Apptainer has no overlay or underlay in which to make one.
fix:
  - >-
    If the destination is the job's scratch or working folder, enable overlay or underlay in `apptainer.conf` on {host}.
    Or set `SINGULARITY_TARGET_DIR` to a folder that the images have, and run `condor_reconfig`.
  - >-
    Otherwise look for the path in `condor_config_val -dump SINGULARITY` and `condor_config_val -dump DOCKER` there;
    from 9.0 a missing source in `SINGULARITY_BIND_EXPR` is only skipped, so it is not the cause. If the job or a
    wrapper starts `apptainer` itself, look at `bind path` in `apptainer.conf` too.
  - >-
    Mount or create a missing source, and add a missing destination to the image. Or take the mount out of the setting
    and run `condor_reconfig`.
  - >-
    If the path is from the job's `container_target_dir`, `APPTAINER_BIND` or its own `apptainer -B`, the submitter
    corrects it there and resubmits.
  - >-
    If the job is held, run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Singularity test failed: ... mount source /data doesn''t exist'
relayed_signatures:
  - 'mount source /data doesn''t exist'
  - 'destination /data doesn''t exist in container'
  - 'bind source path does not exist: /data'
explains:
  - apptainer-test-failed
  - docker-job-start-failed
  - docker-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, singularity.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/singularity.cpp
  - title: 'Apptainer, container_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/container_linux.go
  - title: 'Moby, validate.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/volume/mounts/validate.go
