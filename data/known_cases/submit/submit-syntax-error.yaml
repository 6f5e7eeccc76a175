id: submit-syntax-error
title: 'The submit stopped at a line of the submit file, usually on a syntax error'
area: submit
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  Each line must be `name = value`, a comment or a `queue` statement. The usual causes are a missing `=`, a value
  wrapped without a backslash, characters pasted from a web page, or submitting a shell script or a DAG file. Other
  failures, above all in `dagman.out`, are reported in the same words at the `queue` line.
fix:
  - >-
    Go by any reason or other error printed with it. For "-queue argument conflicts", drop either the `-queue` option or
    the file's `queue` line.
  - 'Otherwise look at that line and the one before it; `cat -A` shows hidden characters. Comments need lines of their own.'
  - 'Check any `-append` options too.'
  - 'Give condor_submit the submit file, not the script. A `.dag` file goes to `condor_submit_dag`.'
  - 'Check with `condor_submit -dry-run - <submit file>`. It worked if a job ad is printed; then submit.'
signatures:
  - 'ERROR: Failed to parse command file (line 7).'
  - 'ERROR: on Line 7 of submit file:'
  - 'ERROR: on Line 7 of job.sub:'
  - 'ERROR: Failed to parse -a argument line'
  - 'ERROR: Failed to expand macros in:'
  - 'ValueError: parse_up_to_q_line() failed'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, htcondor2/submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/submit.cpp
