id: workflow-job-failed
title: 'A job of the workflow failed'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  One step ended with an error or was killed. What works locally often fails on a node for lack of the environment, a
  shared file or memory. Snakemake's "Exiting because a job execution failed" also follows a failed local rule, and a
  held or removed job.
fix:
  - >-
    Read the step's own error in the tool's output, then its stderr: Snakemake's is the rule's `log` or, by default,
    `.snakemake/htcondor/<cluster id>.err`, Nextflow's is `.command.err` in the work folder, and `pegasus-analyzer`
    prints Pegasus's. After signal 9 or status 137, compare the memory used and requested in the job's event log.
  - >-
    Mend that and run the workflow again (`-resume` for Nextflow; `pegasus-run` for Pegasus, or a new plan if you
    changed the workflow). It worked if the step succeeds.
signatures:
  - 'with HTCondor Cluster ID 12 completed but failed with ExitCode ...'
  - 'with HTCondor Cluster ID 12 was terminated by signal ...'
  - 'Component 3 of map ... encountered error while executing'
relayed_signatures:
  - 'Exiting because a job execution failed. Look'
  - 'Process `...` terminated with an error exit status (...)'
sources:
  - title: 'snakemake-executor-plugin-htcondor, __init__.py'
    url: https://github.com/htcondor/snakemake-executor-plugin-htcondor/blob/1077e76dc4/snakemake_executor_plugin_htcondor/__init__.py
  - title: 'Snakemake, job_scheduler.py'
    url: https://github.com/snakemake/snakemake/blob/ead894bdc3/src/snakemake/scheduling/job_scheduler.py
  - title: 'Nextflow, TaskProcessor.groovy'
    url: https://github.com/nextflow-io/nextflow/blob/2aad02f657/modules/nextflow/src/main/groovy/nextflow/processor/TaskProcessor.groovy
  - title: 'htmap, maps.py'
    url: https://github.com/htcondor/htmap/blob/bdc62df034/htmap/maps.py
