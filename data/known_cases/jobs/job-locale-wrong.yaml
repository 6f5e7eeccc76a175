id: job-locale-wrong
title: "The job's locale is missing or cannot handle the text"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A job gets no language settings, so older programs assume ASCII. With `getenv` it gets yours, which the node or the
  image may not have installed. Code that names the `ascii` codec itself, or loads a pickle from Python 2, fails on such
  text anywhere.
fix:
  - >-
    Put `export LC_ALL=C.UTF-8` at the top of the job's script, or another UTF-8 locale that `locale -a` lists on the
    node. In Python 3, also open text files with `encoding="utf-8"`.
  - >-
    If your code names `ascii` or a locale, change it there. Pass a URL's path through `urllib.parse.quote`. For a
    Python 2 pickle, load with `encoding="latin1"`.
  - >-
    If the job runs Python 2, export `PYTHONIOENCODING=utf-8`, and convert text with `.encode("utf-8")` or
    `.decode("utf-8")`.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'locale.Error: unsupported locale setting'
  - "UnicodeEncodeError: 'ascii' codec can't encode character"
  - "UnicodeDecodeError: 'ascii' codec can't decode byte"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.6 and 3.11'
