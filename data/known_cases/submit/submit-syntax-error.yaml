id: submit-syntax-error
title: 'A line of the submit file has a syntax error'
area: submit
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  condor_submit could not parse the submit description at the line shown. Each line must be `name = value`, a comment or
  a `queue` statement. The usual causes are a missing `=`, a value wrapped on to a second line without a backslash,
  characters pasted from a web page, or giving condor_submit a shell script or a DAG file.
fix:
  - >-
    If a reason follows the line number, go by it. For "-queue argument conflicts", the syntax is right: drop either the
    `-queue` option or the file's `queue` line.
  - 'Otherwise look at that line and the one before it; `cat -A` shows hidden characters. Comments need lines of their own.'
  - 'For "-a argument line", correct the `-append` option with that number instead.'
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
