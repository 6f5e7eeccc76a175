id: apptainer-image-corrupt
title: 'The Apptainer image file is damaged or is not an image'
area: containers
kind: cause
actor: submitter
basis: inferred
cause: >-
  The file reached the node, but Apptainer cannot read it as an image. The build or copy was cut short, often by a
  full quota; a cache served an old copy of a file that was replaced under the same name; or it is something else,
  such as a `docker save` archive. An old kernel may also lack the image's compression method.
fix:
  - >-
    Test your copy with `apptainer exec <SIF file> /bin/true`, and rebuild it if that fails.
  - >-
    Upload it again under a new file name, and compare `sha256sum` at both ends. If an intact copy still gives "bad
    superblock" on some nodes, avoid those in `requirements`.
  - >-
    Resubmit with the new name. It worked if the job keeps running.
signatures:
  - 'Singularity test failed: ... image format not recognized'
relayed_signatures:
  - 'image format not recognized'
  - 'kernel reported a bad superblock for ... image partition'
  - 'image partition contains a bad superblock (corrupted image ?)'
explains:
  - apptainer-test-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'Apptainer, image.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/pkg/image/image.go
  - title: 'Apptainer, container_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/container_linux.go
