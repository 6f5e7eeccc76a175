id: container-image-wrong-architecture
title: 'The container image was built for another processor architecture'
area: containers
kind: cause
actor: submitter
basis: documented
cause: >-
  The image has no build for the node's architecture. Usually it was built on an Apple computer with an ARM processor
  (arm64), while the nodes are x86-64 (amd64). If a warning or error follows "Image Architecture", the image may be
  fine: HTCondor took Docker's first line of output for the architecture.
fix:
  - >-
    If the message quotes such a warning or error, ask the admin to mend what it names, then release the job.
  - >-
    Otherwise rebuild with `docker build --platform linux/amd64 .` (for ARM nodes, `linux/arm64`) and push it under a
    new tag, since nodes cache the old one. Build a SIF file on a machine of the nodes' architecture. For someone else's
    image, choose a tag that has such a build.
  - >-
    Put the new name in the submit file and resubmit. It worked if the job keeps running.
signatures:
  - 'Image Architecture ... not compatible with this machine'
relayed_signatures:
  - 'no matching manifest for ... in the manifest list entries'
  - 'the image''s architecture (...) could not run on the host''s'
explains:
  - docker-image-pull-failed
  - docker-job-start-failed
  - apptainer-test-failed
  - apptainer-image-pull-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
  - title: 'Moby, pull_v2.go'
    url: https://github.com/moby/moby/blob/b985e2313a/daemon/internal/distribution/pull_v2.go
  - title: 'Apptainer, sif.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/pkg/image/sif.go
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
