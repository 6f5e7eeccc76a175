id: cgroup-not-writable
title: HTCondor cannot create or use a cgroup for the job
area: startd
kind: cause
actor: admin
basis: inferred
platforms: [linux]
cause: >-
  The starter could not set up the job's cgroup, so memory and CPU limits may go unenforced and usage be misreported; on
  some versions the job does not start. Usually HTCondor runs in a container or without root, was started by hand rather
  than by a systemd unit with `Delegate=true`, or the kernel lacks a controller.
fix:
  - >-
    Start HTCondor with the packaged unit, and check that `systemctl show condor -p Delegate` says yes. In a container,
    give it a writable cgroup tree of its own.
  - 'Check that `/sys/fs/cgroup/cgroup.controllers` (with cgroup v1, `/proc/cgroups`) lists `cpu` and `memory`.'
  - 'Where cgroups cannot be had, set `BASE_CGROUP =` (empty); limits then need a startd policy.'
  - >-
    Restart HTCondor, which evicts running jobs; `condor_off -peaceful -startd` first lets them end. It worked if a new
    job's StarterLog has no cgroup errors.
signatures:
  - 'Cannot mkdir /sys/fs/cgroup/htcondor/slot1_1, failing to use cgroups'
  - 'Error writing procid 7312 to /sys/fs/cgroup/htcondor/slot1_1/cgroup.procs'
  - 'track_family_via_cgroup error writing to'
  - 'Error setting cgroup memory limit of 2147483648 in cgroup'
  - 'Error setting cgroup cpu weight of 100 in cgroup /sys/fs/cgroup/htcondor/slot1_1: No such file or directory'
  - 'error tracking family with root 7312 via cgroup'
  - 'No cgroup available for tracking'
  - 'Cgroup controller for memory accounting is not available'
explains:
  - procd-registration-failed
sources:
  - title: 'HTCondor v25.13.2, proc_family_direct_cgroup_v2.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_direct_cgroup_v2.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, proc_family_io.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_io.cpp
  - title: 'HTCondor v23.9.6, cgroup.linux.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_starter.V6.1/cgroup.linux.cpp
  - title: 'HTCondor v25.13.2, starter.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/starter.rst
