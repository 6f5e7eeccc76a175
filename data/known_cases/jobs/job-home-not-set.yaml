id: job-home-not-set
title: 'The job has no home directory'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program looked for `HOME` and found none. A job does not get your login's variables, and whether HTCondor sets
  `HOME` depends on its version and the node's settings. A `KeyError` for `home` in small letters is about the
  program's own data instead.
fix:
  - >-
    Start the job's script with `export HOME=$PWD`, or set it to your real home if the job reads files there. Replace
    any `~<user>` path.
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - "KeyError: 'HOME'"
  - |-
    File "<frozen os>", line 679, in __getitem__
    KeyError: 'HOME'
  - |-
    raise KeyError(key) from None
    KeyError: 'HOME'
  - './job.sh: line 3: HOME: unbound variable'
  - 'cd: HOME not set'
  - 'fatal: $HOME not set'
  - 'RuntimeError: Could not determine home directory.'
explains:
  - job-variable-not-set
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11, bash 5.2 and git 2.39'
  - title: 'CHTC guides, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
