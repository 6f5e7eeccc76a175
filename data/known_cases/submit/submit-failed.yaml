id: submit-failed
title: 'The submission failed and no job was queued'
area: submit
kind: symptom
actor: either
basis: inferred
cause: >-
  The submit was abandoned, so none of its jobs are in the queue. This line does not say why: the reason is printed next
  to it, or only in the schedd's log. A mistake in the submit file, a limit on queued jobs and a site rule are the usual
  ones.
fix:
  - >-
    Run `condor_submit -debug` on the same file (if `condor_submit_dag` itself failed, its `.condor.sub` file) and read
    the first ERROR. In Python, call `htcondor.enable_debug()` before submitting.
  - >-
    If nothing more is shown, ask the admin for the SchedLog on the access point at that time (`condor_config_val
    SCHEDD_LOG`).
  - 'If that run queued nothing, mend the cause and repeat it. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Failed to queue job.'
  - 'ERROR: Failed submission for job 12.0 - aborting entire submit'
  - 'ERROR: Failed to create proc'
  - 'Failed to create send job attributes'
  - 'ERROR: condor_submit failed; aborting.'
  - 'Failed to send job attributes'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
  - title: 'HTCondor V8_8_17, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/condor_submit_dag.cpp
