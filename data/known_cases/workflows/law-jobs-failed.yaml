id: law-jobs-failed
title: 'Jobs of a law workflow failed'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  More jobs failed than `--tolerance` or `--acceptance` allows, or this job's branch did. law also counts held and
  removed jobs as failed. Job exit code 60 means that the task itself failed, and 20, 30 or 40 the bootstrap.
fix:
  - >-
    Read the `error` that law lists for the job, and mend any hold or removal reason. For an exit code, run with
    `--transfer-logs` and read the job's log, or run that branch with `--workflow local`.
  - >-
    Run the task again; finished branches are kept. It worked if no job is reported as failed.
signatures:
  - 'tolerance exceeded for job(s)'
  - 'acceptance of 1 not reached, total jobs: 9, failed jobs: 2'
  - 'acceptance of 1 unreachable, total jobs: 9, failed jobs: 2'
  - 'execution of task branch 3 failed (exit code ...), stop job'
sources:
  - title: 'law, remote.py'
    url: https://github.com/riga/law/blob/fd20b51052/law/workflow/remote.py
  - title: 'law, law_job.sh'
    url: https://github.com/riga/law/blob/fd20b51052/law/job/law_job.sh
