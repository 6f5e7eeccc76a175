id: dask-environments-differ
title: 'Dask''s client, scheduler and workers have different software'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Tasks travel as pickles, so every side needs the same versions of Python, Dask and your own packages. Usually the
  worker jobs run another image or environment than the client. This is only a warning: a small difference often does no
  harm, so read any error after it too.
fix:
  - >-
    Once workers have connected, compare them with `client.get_versions(check=True)`.
  - >-
    Run the workers in the client's image or environment (`python` and `job_script_prologue` in `HTCondorCluster`). It
    worked if that call no longer warns of mismatched versions.
stderr_signatures:
  - 'VersionMismatchWarning: Mismatched versions found'
explains:
  - dask-workers-died
sources:
  - title: 'Dask distributed, versions.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/versions.py
