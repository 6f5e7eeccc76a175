id: job-arguments-rejected
title: 'The program rejected its arguments'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program got an option or value that it does not accept, or an option without its value, as when a `$(name)` is
  undefined. No shell reads `arguments`: quotes follow HTCondor's own rules, and `>`, `|`, `*` and `$VAR` reach the
  program as they are.
fix:
  - >-
    Compare the program's usage with what it got: `condor_history {job} -af Args Arguments` (`condor_q` if it is held),
    or the line of your script that calls it. Correct what differs.
  - >-
    To keep spaces in one argument, write `arguments = "first 'second with spaces'"`. Put redirections and wildcards in
    a wrapper script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'error: unrecognized arguments:'
  - 'error: argument ...: invalid int value:'
  - 'error: argument ...: invalid float value:'
  - 'error: argument ...: invalid choice:'
  - 'error: argument ...: expected one argument'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
