id: job-waits-for-input
title: 'The program ran out of standard input'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program read past the end of its standard input. A job has no keyboard, and its input is empty unless the submit
  file names a file.
fix:
  - 'Give the answers as options, or put them in a file and set `input = <file>` in the submit file.'
  - 'If it is given a file already, look there for missing lines, or a missing or misspelt Fortran namelist.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'EOFError: EOF when reading a line'
  - |-
    (unit = 5, file = 'stdin')
    Fortran runtime error: End of file
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and gfortran 12'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
