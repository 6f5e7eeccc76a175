id: procd-forgot-job
title: 'The condor_procd no longer knows the job''s processes'
area: procd
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter asked the ProcD about its job, and the ProcD has no such family. Most likely the ProcD died or was killed
  while the job ran, and the new one started empty. The job's usage is lost, and its processes may outlive it.
fix:
  - >-
    Look in the MasterLog of that machine for the ProcD's exit, and in `journalctl -k` for a kill at that time.
  - >-
    Check for processes left over from the job. It worked if new jobs end without this line.
signatures:
  - |-
    error getting family usage for pid 3012 in VanillaProc::JobReaper()
    Result of "get_usage" operation from ProcD: ERROR: No family with the given PID is registered
explains:
  - connection-lost
sources:
  - title: 'HTCondor v25.13.2, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v25.13.2, proc_family_io.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_io.cpp
