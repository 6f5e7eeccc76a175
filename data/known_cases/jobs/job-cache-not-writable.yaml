id: job-cache-not-writable
title: 'A library has no writable place for its cache'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Numba saves compiled functions beside the package or under the home directory. In a container both are often
  read-only. Code that has no source file gives the same error.
fix:
  - "Put `export NUMBA_CACHE_DIR=$PWD/numba-cache` at the top of the job's script."
  - 'If the file in the message does not exist, as with `<stdin>`, put the code in a `.py` file or drop `cache=True`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'RuntimeError: cannot cache function ...: no locator available'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in Numba 0.68'
  - title: 'CHTC guides, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
