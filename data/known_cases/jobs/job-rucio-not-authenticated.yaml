id: job-rucio-not-authenticated
title: 'Rucio is not set up or not logged in inside the job'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Rucio could not read its configuration, or could not log in, usually because the account or credential is not the one
  you use at a prompt. A `Details:` line may say more.
fix:
  - "Run your experiment's Rucio setup in the job's script, and put `export RUCIO_ACCOUNT=<account>` there."
  - 'If you log in with a proxy, renew it and send it with `use_x509userproxy = true`.'
  - 'Resubmit. It worked if the message is gone.'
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
