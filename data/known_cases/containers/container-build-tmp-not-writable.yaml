id: container-build-tmp-not-writable
title: 'apt cannot write to /tmp while an Apptainer image is built in a job'
area: containers
kind: cause
actor: submitter
basis: documented
cause: >-
  During `apptainer build`, `apt` switches to an unprivileged user, and the `/tmp` that the build sees inside a job is
  writable only by its owner.
fix:
  - >-
    In the definition file, make `chmod 1777 /tmp` the first line of `%post`. Run it only there, not on the machine
    itself.
  - >-
    Build again. It worked if `apt-get update` completes.
relayed_signatures:
  - 'Couldn''t create temporary file /tmp/apt.conf.x1 for passing config to apt-key'
sources:
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
