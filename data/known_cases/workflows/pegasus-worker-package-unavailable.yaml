id: pegasus-worker-package-unavailable
title: 'PegasusLite has no worker package for the node'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job needs Pegasus's worker tools for the platform of the node or container. No package that fits was sent along,
  and the download failed, usually for lack of internet access, `curl` or `wget`.
fix:
  - >-
    Require nodes of the submit host's platform, or install exactly the submit host's Pegasus version in the container.
    If the package sent along would run there, set `pegasus.transfer.worker.package.strict = false`.
  - >-
    Plan and run again. It worked if the job's stderr ends with `PegasusLite: exitcode 0`.
stderr_signatures:
  - 'ERROR: Unable to download the default worker package.'
explains:
  - job-exit-nonzero
  - output-file-missing
  - dag-node-failed
sources:
  - title: 'Pegasus, pegasus-lite-common.sh'
    url: https://github.com/pegasus-isi/pegasus/blob/7bb616dcbf/share/pegasus/sh/pegasus-lite-common.sh
