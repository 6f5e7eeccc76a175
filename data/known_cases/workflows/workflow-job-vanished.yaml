id: workflow-job-vanished
title: 'The workflow tool lost a job without a result'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Usually the step's time limit, a site rule or a person removed the job. Or the tool cannot see its exit status,
  because the nodes do not share the work folder. Nextflow also gives up on an evicted job that stays idle too long.
fix:
  - >-
    Read the job's event log (Nextflow's is `.command.log`), or run `condor_history $USER -limit 5 -af:j RemoveReason
    LastHoldReason`.
  - >-
    Raise the limit that it names, or move the work folder to a shared file system. After an eviction, raise Nextflow's
    `executor.exitReadTimeout`. Resume: it worked if the step succeeds.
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
