id: job-git-repository-unusable
title: 'git in the job has no repository that it will use'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job ran git outside a repository, usually because `.git` was not transferred, or in one that another account owns.
  If the program carried on, look for a later error.
fix:
  - 'Note the commit when you submit and pass it to the job, or transfer the whole repository and `cd` into it.'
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
