id: job-arguments-missing
title: 'The program did not get an argument that it needs'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The submit file has no `arguments`, a `$(name)` in it is undefined and so became empty, a required option is misspelt,
  or a wrapper script does not pass its arguments on. If the job did get its arguments, an IndexError comes from another
  index on the same line, such as into an empty input file.
fix:
  - >-
    Check what the job got with `condor_history {job} -af Args Arguments` (`condor_q` if it is held), and correct
    `arguments` in the submit file.
  - 'In a wrapper script, pass them on with `"$@"`.'
  - 'For an IndexError with all arguments there, check the other index against its data.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'error: the following arguments are required:'
  - |-
    sys.argv[1]
    IndexError: list index out of range
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and bash 5.2'
  - title: 'CHTC guides, htc-passing-arguments.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-passing-arguments.md
