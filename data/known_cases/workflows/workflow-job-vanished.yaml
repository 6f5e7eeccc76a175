id: workflow-job-vanished
title: 'A job of the workflow left the queue without a result'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The workflow tool found the job gone or removed, with no exit status. The step's own time limit or a site rule removed
  it, usually for memory or run time, or someone did by hand. Or the tool cannot see the file with the status, because
  the nodes do not share its work folder.
fix:
  - >-
    Read the job's event log (Nextflow's is `.command.log`), or run `condor_history $USER -limit 5 -af:j RemoveReason
    LastHoldReason`.
  - >-
    Raise the step's memory or time, or move the work folder to a shared file system, and resume. It worked if the step
    ends.
signatures:
  - 'with HTCondor Cluster ID 12 was removed/aborted'
relayed_signatures:
  - 'terminated for an unknown reason -- Likely it has been terminated by the external system'
  - 'Failed to get exit status for process ... exitStatusReadTimeoutMillis'
  - 'Unable to determine that 12 is alive, and /runs/rc does not exist'
sources:
  - title: 'Nextflow, TaskProcessor.groovy'
    url: https://github.com/nextflow-io/nextflow/blob/2aad02f657/modules/nextflow/src/main/groovy/nextflow/processor/TaskProcessor.groovy
  - title: 'Nextflow, GridTaskHandler.groovy'
    url: https://github.com/nextflow-io/nextflow/blob/2aad02f657/modules/nextflow/src/main/groovy/nextflow/executor/GridTaskHandler.groovy
  - title: 'snakemake-executor-plugin-htcondor, __init__.py'
    url: https://github.com/htcondor/snakemake-executor-plugin-htcondor/blob/1077e76dc4/snakemake_executor_plugin_htcondor/__init__.py
  - title: 'Cromwell, SharedFileSystemAsyncJobExecutionActor.scala'
    url: https://github.com/broadinstitute/cromwell/blob/c805f3c561/supportedBackends/sfs/src/main/scala/cromwell/backend/sfs/SharedFileSystemAsyncJobExecutionActor.scala
