id: cgroup-iowait-noise
title: 'The ProcD cannot read optional I/O wait statistics'
area: harmless
kind: harmless
actor: admin
basis: documented
cause: >-
  The kernel does not offer the I/O wait counter that the ProcD asks for. Jobs are not affected, though the message can fill the
  ProcLog.
fix:
  - 'Do nothing, or upgrade HTCondor: the 10.0 series no longer floods the log with it.'
signatures:
  - 'Internal cgroup error when retrieving iowait statistics'
sources:
  - title: 'HTCondor V10_0_9, lts-versions-10-0.rst'
    url: https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/lts-versions-10-0.rst
  - title: 'HTCondor v25.13.2, proc_family.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family.cpp
