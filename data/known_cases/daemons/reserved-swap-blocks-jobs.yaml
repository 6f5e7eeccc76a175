id: reserved-swap-blocks-jobs
title: The schedd starts no jobs because it thinks that swap space is short
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  With RESERVED_SWAP above 0, the schedd and shadow check swap on the access point before starting a job, and too little
  was left beyond that reserve, so jobs stay idle. On Linux the check counts free swap plus all RAM, so the value, which
  is in MB, is usually far too large; versions as old as 7.4 counted swap alone, and always failed without any. The
  default is now 0, which turns it off, but old versions and old configuration files set it.
fix:
  - >-
    On the access point set `RESERVED_SWAP = 0` and run `condor_reconfig`.
  - >-
    If you want to keep the check, lower the value or add swap space instead.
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
  - title: 'HTCondor v25.13.2, virt_mem.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_sysapi/virt_mem.cpp
  - title: 'HTCondor V7_4_2, virt_mem.c'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_sysapi/virt_mem.c
