id: job-rucio-not-authenticated
title: 'Rucio is not set up or not logged in inside the job'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The Rucio client needs its configuration, an account name and a credential. A job has none of them from your login.
fix:
  - "Run your experiment's Rucio setup in the job's script, and put `export RUCIO_ACCOUNT=<account>` there."
  - 'Send a fresh proxy with `use_x509userproxy = true`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'CannotAuthenticate: Cannot authenticate.'
  - 'Could not load Rucio configuration file'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in rucio-clients 41.5'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
