id: lpcjobqueue-shell-outdated
title: 'lpcjobqueue was started outside an up-to-date shell of its own'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  lpcjobqueue takes its HTCondor configuration and worker image from the `shell` script that `bootstrap.sh` writes. That
  script is old, or was not used.
fix:
  - >-
    Download lpcjobqueue's `bootstrap.sh` and run it in your project folder, never your home: it overwrites `.bashrc`.
    Enter the container with `./shell <image>`. It worked if `LPCCondorCluster()` starts.
signatures:
  - '$COFFEA_IMAGE_FULL environment not set. Please re-run bootstrap'
  - 'Please download and run bootstrap.sh again to update the shell'
sources:
  - title: 'lpcjobqueue, cluster.py'
    url: https://github.com/CoffeaTeam/lpcjobqueue/blob/fadee7edd1/src/lpcjobqueue/cluster.py
  - title: 'lpcjobqueue, schedd.py'
    url: https://github.com/CoffeaTeam/lpcjobqueue/blob/fadee7edd1/src/lpcjobqueue/schedd.py
