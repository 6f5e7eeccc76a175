id: job-variable-not-set
title: 'The job lacks an environment variable'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program needs a variable that is not set in the job. A job starts with almost none: it does not inherit your
  shell's, and does not read your login files. "Undefined variable" means this only from csh or tcsh, and a `KeyError`
  only from `os.environ`; otherwise it is about a name in your code.
details:
  - 'The variable is `{variable}`.'
fix:
  - >-
    Set it in the submit file with `environment = "{variable}=<value>"`, or pass your current value with `getenv =
    {variable}`.
  - 'If `set -u` stops a setup script that is not yours, put `set +u` before sourcing it.'
  - >-
    If the script should set it itself, check its spelling there. A number, such as `$1`, is a missing argument: correct
    `arguments` in the submit file.
  - >-
    If PyTorch asks for `RANK`, `WORLD_SIZE` or `MASTER_ADDR`, start the program with `torchrun --standalone`, which
    sets them.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - './job.sh: line 3: {variable}: unbound variable'
  - 'sh: 1: {variable}: parameter not set'
  - '{variable}: Undefined variable.'
  - |-
    File "<frozen os>", line 679, in __getitem__
    KeyError: '{variable}'
  - |-
    raise KeyError(key) from None
    KeyError: '{variable}'
  - 'environment variable {variable} expected, but not set'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11, bash 5.2, dash 0.5 and tcsh 6.24'
  - title: 'Message texts in PyTorch 2.14'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
