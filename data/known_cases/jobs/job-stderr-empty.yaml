id: job-stderr-empty
title: "The job's program failed, and its stderr is empty"
area: jobs
kind: cause
actor: submitter
basis: inferred
general: true
details:
  - 'Job {job} exited with status {exit_code} and wrote nothing to {stderr}.'
  - 'Its script has `{grep}`: when grep finds nothing, it exits 1 without a word and ends the script. If that is no error, add `|| true`.'
cause: >-
  The program ended with a non-zero exit code and no error message. It may report errors on stdout or in a log of its
  own, its script may send stderr elsewhere, or the script's last command may be a test or a `grep` that came out false.
fix:
  - "Read the end of the job's stdout, and of any log that the program writes. Look up the exit code in its manual."
  - 'In a shell script, put `set -x` below the `#!` line, and remove any `2>/dev/null`. Stderr then shows each command.'
  - 'Submit again, with an `error` file that no other job shares, and run `condor-kb why` on the new job.'
probe_values: [stderr, grep]
explains:
  - job-exit-nonzero
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
