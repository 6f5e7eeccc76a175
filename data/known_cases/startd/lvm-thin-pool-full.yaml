id: lvm-thin-pool-full
title: 'The thin pool behind the jobs'' scratch volumes is out of space'
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The jobs' volumes are thinly provisioned, and together they have filled the pool, so their writes are paused. If that
  lasts for a minute, the starter evicts its job, which goes back to idle. The job need not have gone over its own
  request.
fix:
  - 'On the execute machine, run `lvs -a` and `vgs`.'
  - >-
    Grow the pool with `lvextend`, after `vgextend` if its group is full, or remove leftover volumes of finished jobs.
  - >-
    Evicted jobs start again by themselves. It worked if `lvs` shows the pool's `Data%` well under 100.
signatures:
  - 'Thin pool used by startd (...) is out of space'
  - 'Underlying thin pool is out of space and not recovering'
platforms: [linux]
sources:
  - title: 'HTCondor 7491a145f6, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/starter.cpp
