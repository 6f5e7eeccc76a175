id: dask-workers-cannot-connect
title: 'Dask''s workers do not reach the scheduler'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Each worker job opens a connection back to the scheduler in your Python process. A firewall blocks that port, the
  scheduler announces an address that the nodes cannot reach, or it has ended. Workers also fail to arrive when their
  jobs are idle, held, or exit at once. A time-out on a worker's address means that this worker has died or that the
  nodes cannot reach each other.
fix:
  - >-
    Run `condor_q`. If the workers are idle or held, run `condor-kb why` on one; otherwise read their stderr in
    `log_directory`, which you must set for any to be kept.
  - >-
    If a worker logged `Start Nanny at` before its start timed out, it did reach the scheduler: raise `death_timeout`.
    If the address is a worker's, read that worker's log. If it was alive, ask the admin which ports are open between
    nodes.
  - >-
    If running workers never reach the scheduler, give `scheduler_options` a `port` that your site leaves open and a
    `host` that the nodes resolve. It worked if the time-out does not come back.
stderr_signatures:
  - 'OSError: Timed out trying to connect to tcp://192.0.2.5:8786 after 30 s'
  - 'Nanny start timed out after'
  - 'Worker start timed out after'
  - 'Only 0/4 workers arrived after'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-network-unavailable
sources:
  - title: 'Dask distributed, core.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/comm/core.py
  - title: 'Dask distributed, core.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/core.py
  - title: 'Dask distributed, exceptions.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/exceptions.py
  - title: 'lpcjobqueue, cluster.py'
    url: https://github.com/CoffeaTeam/lpcjobqueue/blob/fadee7edd1/src/lpcjobqueue/cluster.py
