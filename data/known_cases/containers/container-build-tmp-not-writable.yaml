id: container-build-tmp-not-writable
title: 'apt cannot write to /tmp, usually while an Apptainer image is built in a job'
area: containers
kind: cause
actor: submitter
basis: documented
cause: >-
  `apt` switches to an unprivileged user, which could not create a file in `/tmp`. Usually this is `apptainer build`
  inside a job, where the `/tmp` that the build sees is writable only by its owner.
fix:
  - >-
    In the definition file, make `chmod 1777 /tmp` the first line of `%post`. In a Dockerfile, put `RUN chmod 1777 /tmp`
    before `apt-get`.
  - >-
    Build again. It worked if `apt-get update` completes. If not, check that `/tmp` is neither full nor read-only.
relayed_signatures:
  - 'Couldn''t create temporary file /tmp/apt.conf.x1 for passing config to apt-key'
sources:
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
