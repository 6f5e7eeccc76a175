id: workflow-output-missing
title: 'A step ended, but the workflow tool does not see its output'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job exited 0, and a declared output is not in the work folder. It was written under another name, stayed in the
  job's scratch directory because nothing transfers it back, or a shared file system has not shown it yet. Snakemake
  uses the same words for an input that a job cannot see when it starts.
fix:
  - >-
    If the file appears a little later, raise Snakemake's `--latency-wait`.
  - >-
    Otherwise check whether the file is an input or an output, its name, and that the nodes share the work folder or the
    file is transferred. It worked if the next step starts.
relayed_signatures:
  - 'Missing files after 5 seconds. This might be due to filesystem latency'
  - 'Missing output file(s) `...` expected by process'
  - 'branch task(s) incomplete due to missing outputs'
explains:
  - workflow-job-failed
  - law-jobs-failed
sources:
  - title: 'Snakemake, __init__.py'
    url: https://github.com/snakemake/snakemake/blob/ead894bdc3/src/snakemake/io/__init__.py
  - title: 'Nextflow, TaskFileCollector.groovy'
    url: https://github.com/nextflow-io/nextflow/blob/2aad02f657/modules/nextflow/src/main/groovy/nextflow/processor/TaskFileCollector.groovy
  - title: 'law, remote.py'
    url: https://github.com/riga/law/blob/fd20b51052/law/workflow/remote.py
  - title: 'Snakemake, jobs.py'
    url: https://github.com/snakemake/snakemake/blob/ead894bdc3/src/snakemake/jobs.py
