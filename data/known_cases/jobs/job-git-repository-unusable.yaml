id: job-git-repository-unusable
title: 'git in the job has no repository that it will use'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program asks git about its own code. The `.git` folder was not transferred to the scratch folder, or the
  repository belongs to another account than the one that the job runs as.
fix:
  - 'Note the commit when you submit and pass it to the job, or transfer the whole repository.'
  - >-
    For "dubious ownership", put `export HOME=$PWD` in the job's script, followed by the `git config` command that the
    message gives.
  - >-
    Resubmit. It worked if the message is gone.
stderr_signatures:
  - 'fatal: detected dubious ownership in repository at'
  - 'fatal: not a git repository (or any'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of git 2.39'
