id: law-bootstrap-failed
title: 'law''s job could not set up its software'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  law's job script first sources the bootstrap file and runs any `bootstrap_command`. One of them failed, or left no
  working `law` on the `PATH`. Often a path or variable exists only where you submit.
fix:
  - >-
    Read the lines above this one in the job's log, and mend the file that `htcondor_bootstrap_file` returns, or the
    command. Pass what it needs in `render_variables`.
  - >-
    Run the task again. It worked if the log shows a branch being run.
stderr_signatures:
  - 'bootstrap file failed (exit code ...), stop job'
  - 'bootstrap command failed (exit code ...), stop job'
  - 'law not found (exit code ...), should be made available in bootstrap file'
explains:
  - job-exit-nonzero
  - output-file-missing
  - law-jobs-failed
sources:
  - title: 'law, law_job.sh'
    url: https://github.com/riga/law/blob/fd20b51052/law/job/law_job.sh
