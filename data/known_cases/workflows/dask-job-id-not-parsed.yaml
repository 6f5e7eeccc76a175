id: dask-job-id-not-parsed
title: 'dask-jobqueue could not read a job id from condor_submit''s output'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The command succeeded, but its output lacks the words "submitted to cluster" and a number, which dask-jobqueue looks
  for. The site wraps `condor_submit`, or an option in `submit_command_extra`, such as `-terse`, changes what it prints.
  The job may be queued without Dask knowing it.
fix:
  - >-
    Compare the output in the message with that of a plain `condor_submit`, and remove stray workers with `condor_rm`.
  - >-
    Drop that option. If a wrapper changes the output, ask the site for a cluster class that submits without it, as
    lpcjobqueue does. It worked if the message is gone and `client.wait_for_workers(1)` returns.
signatures:
  - 'Could not parse cluster id from submission command output.'
sources:
  - title: 'dask-jobqueue, htcondor.py'
    url: https://github.com/dask/dask-jobqueue/blob/49db60adfe/dask_jobqueue/htcondor.py
