id: job-container-entrypoint-failed
title: "The image's start script failed before it ran the job"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A Docker image's entrypoint runs first, and gets the job's executable as its first argument. This one could not start
  it, or expects to run as root or in the image's own folder. A script of your own that is called `entrypoint.sh` prints
  the same words.
fix:
  - 'If the script is your own, correct the line that the message names, and transfer any file that it needs.'
  - 'If what is not found is your executable, transfer it, or give its full path in the image.'
  - >-
    Otherwise set `docker_override_entrypoint = true` (HTCondor 23.6 and later), or rebuild the image with `ENTRYPOINT
    []`. Do any setup that the entrypoint did, such as activating conda, in your own script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - '/usr/local/bin/entrypoint.sh: line 24: exec: {command}: not found'
  - '/usr/local/bin/entrypoint.sh: line 24: {command}: command not found'
  - '/usr/local/bin/entrypoint.sh: line 24: {path}: Permission denied'
  - '/usr/local/bin/entrypoint.sh: line 24: {path}: No such file or directory'
explains:
  - job-command-missing
  - job-command-not-found
  - job-command-not-executable
  - job-command-permission-denied
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'micromamba-docker, _entrypoint.sh'
    url: https://github.com/mamba-org/micromamba-docker/blob/a815800caa/_entrypoint.sh
  - title: 'Messages from runs of bash 5.2'
