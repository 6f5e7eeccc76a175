id: docker-image-pull-failed
title: 'The node could not pull the job''s Docker image, or make a container from it'
area: containers
kind: cause
actor: submitter
basis: documented
general: true
cause: >-
  Hold code 35 usually means that Docker on the execute machine could not fetch the image. Most often the name or tag is
  wrong or was never pushed, the repository is private, or the image was built only for ARM, as happens on an Apple
  computer. The registry may also be unreachable or limiting pulls. The same code is used when Docker cannot create the
  container, or the job's registry login cannot be fetched.
fix:
  - >-
    Read the whole reason, which `condor-kb why {job}` fetches; Docker's own words may follow the image name.
  - >-
    While logged out of the registry, run `docker pull --platform linux/amd64 <image>` with the name from the submit
    file, without `docker://`.
  - >-
    Correct the name, or rebuild with `docker build --platform linux/amd64 .` and push under a new tag; then resubmit.
    If you only made the repository public, run `condor_release {job}`.
  - >-
    If that pull works, ask the admin to read the slot's StarterLog and `journalctl -u docker` on {host}, then release
    the job.
  - >-
    It worked if the job keeps running.
signatures:
  - 'Code 35 Subcode 0'
  - 'Cannot pull image'
explains:
  - job-held
  - shadow-exception
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
