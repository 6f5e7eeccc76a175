id: workflow-submit-failed
title: 'A workflow tool could not submit its job'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The tool's call of `condor_submit` or the Python bindings failed. Common reasons are a site rule, a path that the
  schedd cannot use, an expired credential and an unreachable schedd. law and DIRAC also say this when they cannot read
  a job id from a successful submission.
fix:
  - >-
    Read the reason above or below the tool's message, or in the stderr file that it names. Dask shows it after
    `stderr:`.
  - >-
    If there is none, run `condor_submit` by hand on the tool's submit file (Nextflow's is `.command.condor`, run from
    the task's work folder), in the same shell or container.
  - >-
    Remove any job that was queued all the same, mend the fault in the tool's settings, and run the workflow again. It
    worked if `condor_q` shows its jobs.
signatures:
  - |-
    Command exited with non-zero exit code.
    Command: condor_submit
  - 'submission of htcondor job(s) ''...'' failed'
  - 'Unable to scale out condor provider:'
  - 'Failed to submit HTCondor job:'
  - 'Error: condor_submit exited with failed status code ...'
  - 'Submit to HTCondor was not successful!'
  - 'Something wrong with the condor_submit output:'
relayed_signatures:
  - 'Failed to submit process to grid scheduler for execution'
  - 'Unable to start job. Check the stderr file for possible errors'
sources:
  - title: 'dask-jobqueue, core.py'
    url: https://github.com/dask/dask-jobqueue/blob/49db60adfe/dask_jobqueue/core.py
  - title: 'law, job.py'
    url: https://github.com/riga/law/blob/fd20b51052/law/contrib/htcondor/job.py
  - title: 'Parsl, condor.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/providers/condor/condor.py
  - title: 'snakemake-executor-plugin-htcondor, __init__.py'
    url: https://github.com/htcondor/snakemake-executor-plugin-htcondor/blob/1077e76dc4/snakemake_executor_plugin_htcondor/__init__.py
  - title: 'Nextflow, GridTaskHandler.groovy'
    url: https://github.com/nextflow-io/nextflow/blob/2aad02f657/modules/nextflow/src/main/groovy/nextflow/executor/GridTaskHandler.groovy
  - title: 'jobsub_lite, condor.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/condor.py
  - title: 'pylhc-submitter, htc_utils.py'
    url: https://github.com/pylhc/submitter/blob/72640fe37d/pylhc_submitter/submitter/htc_utils.py
  - title: 'Cromwell, SharedFileSystemAsyncJobExecutionActor.scala'
    url: https://github.com/broadinstitute/cromwell/blob/c805f3c561/supportedBackends/sfs/src/main/scala/cromwell/backend/sfs/SharedFileSystemAsyncJobExecutionActor.scala
  - title: 'DIRAC, HTCondorCEComputingElement.py'
    url: https://github.com/DIRACGrid/DIRAC/blob/b5bc25cb2d/src/DIRAC/Resources/Computing/HTCondorCEComputingElement.py
