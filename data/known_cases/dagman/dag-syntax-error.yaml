id: dag-syntax-error
title: 'The DAG file has a syntax error'
area: dagman
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  DAGMan could not parse the DAG file and exited as it started. The message gives the file and line. Common
  causes are a misspelt keyword, a missing or extra word (a path with a space counts as two), a comment at the end of a
  line, or a command that this version does not have. "Failed to parse" a file or splice, and "Processing error", also
  follow any other fault found while reading, such as a missing file, an unknown node or a rescue file that no longer
  fits.
details:
  - 'The line is a {command} command.'
fix:
  - >-
    Correct that line, going by the last run's first ERROR. The forms are `JOB <node> <submit file>`, `PARENT <node>
    CHILD <node>`, `RETRY <node> <count>` and `SCRIPT PRE <node> <script>`.
  - >-
    If that error is in a rescue file, correct it there, or start afresh with `condor_submit_dag -force <DAG file>`,
    which runs every node again.
  - 'On 24.10 or later, check the file with `condor_dag_checker <DAG file>`.'
  - >-
    Unless you used `-force`, run `condor_submit_dag -update_submit <DAG file>`; add `-DoRecovery` if the DAG was edited
    in mid-run, to keep its finished nodes. It worked if the new run logs "Dag contains".
signatures:
  - 'ERROR: expected JOB, DATA, SUBDAG, FINAL, SCRIPT, PARENT, RETRY'
  - 'Expected JOB, DATA, SUBDAG, SCRIPT, PARENT, RETRY'
  - 'is not a valid DAG command'
  - 'flow.dag:4 Failed to parse {command} command:'
  - 'Failed to parse dag file'
  - 'Processing error at flow.dag:4'
  - 'flow.dag (line 4): Expected CHILD token'
  - 'flow.dag (line 4): Missing Child ... names'
  - 'flow.dag (line 4): no submit file specified'
  - 'flow.dag (line 4): invalid parameter'
  - 'flow.dag (line 4): Invalid Retry value'
  - 'ERROR: Failed to parse splice'
  - 'SUBDAG needs EXTERNAL keyword'
  - 'ERROR: flow.dag (line 4): Missing Retry value'
  - 'ERROR: flow.dag (line 4) Invalid retry option:'
  - 'Failed to parse splice ... in file flow.dag'
  - 'Startup Error: DAGMan failed to parse DAG file'
  - 'flow.dag (line 4): no submit file or submit description specified'
  - 'flow.dag (line 4): Missing Parent ... names'
  - 'flow.dag (line 4): Extra token (...) on ... line'
  - 'You named a ... script for node ... but didn''t provide a script filename'
  - 'only SUBDAG EXTERNAL is supported at this time'
relayed_signatures:
  - 'Example syntax is:'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor V8_8_17, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/parse.cpp
  - title: 'HTCondor V7_8_8, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, dag_parser.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.cpp
  - title: 'HTCondor v25.13.2, dag_parser.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.h
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
