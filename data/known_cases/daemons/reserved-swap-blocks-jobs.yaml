id: reserved-swap-blocks-jobs
title: The schedd starts no jobs because it thinks that swap space is short
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  With RESERVED_SWAP above 0, the schedd and shadow check free swap on the access point before starting a job. On a
  machine with little or no swap the check always fails, so jobs match but stay idle. The default is now 0, which turns
  it off, but old versions and old configuration files set it.
fix:
  - >-
    On the access point set `RESERVED_SWAP = 0` and run `condor_reconfig`.
  - >-
    If you want to keep the check, add swap space instead.
  - >-
    It worked if idle jobs start at the next negotiation cycle.
signatures:
  - 'Swap space estimate reached! No more jobs can be run!'
  - 'Swap space exhausted! No more jobs can be run!'
  - 'get more swap space, or set RESERVED_SWAP = 0'
  - 'Not enough reserved swap space'
  - 'Set RESERVED_SWAP to 0 to tell the scheduler to skip this check'
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, global.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/global.rst
