id: submit-given-dag-file
title: 'A DAG file was given to condor_submit'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The file holds DAGMan commands such as JOB and PARENT. condor_submit reads only submit descriptions. A line of a
  submit file that begins with such a word and lacks its `=`, such as `priority 10`, can give the same message.
fix:
  - >-
    Run `condor_submit_dag <DAG file>` instead. If it is a submit file, write the line that the error names as `<name> =
    <value>`.
  - >-
    It worked if submitting prints a cluster number.
signatures:
  - 'A DAG file was provided. Please provide a submit file or use condor_submit_dag.'
explains:
  - submit-syntax-error
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
