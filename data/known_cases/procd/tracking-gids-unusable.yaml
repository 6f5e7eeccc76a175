id: tracking-gids-unusable
title: Process tracking by group ID has no usable group IDs
area: procd
kind: cause
actor: admin
basis: reproduced
platforms: [linux]
cause: >-
  With USE_GID_PROCESS_TRACKING on, each running job takes one group ID from the range MIN_TRACKING_GID to
  MAX_TRACKING_GID. The range is unset, reversed or used up, tracking was turned on without a restart, or HTCondor is
  not running as root. "Error tracking family" also follows a "ProcD communication error", and then the range is not at
  fault.
fix:
  - >-
    If "ProcD communication error" comes just before, read the ProcLog for why the ProcD stopped answering. Go on to the
    restart only if jobs still fail to start.
  - >-
    Set `MIN_TRACKING_GID` and `MAX_TRACKING_GID` to a range that no real group uses, with more IDs than the machine has
    slots.
  - >-
    If HTCondor does not run as root, or cgroups already track the jobs, set `USE_GID_PROCESS_TRACKING = False` instead.
  - >-
    Restart HTCondor, or start it if the master has exited. `condor_restart -peaceful` waits for running jobs to finish;
    a plain restart evicts them. It worked if every slot can run a job at once.
signatures:
  - 'No group ID available for tracking'
  - 'USE_GID_PROCESS_TRACKING enabled, but MIN_TRACKING_GID is 0'
  - 'USE_GID_PROCESS_TRACKING enabled, but MAX_TRACKING_GID is 0'
  - 'USE_GID_PROCESS_TRACKING enabled, but can''t modify the group list of our children'
  - 'invalid tracking gid range: 800 - 750'
  - 'error tracking family with root 5120 via group ID'
explains:
  - procd-registration-failed
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, proc_family_io.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_io.cpp
  - title: 'HTCondor v25.13.2, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, procd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/procd.rst
