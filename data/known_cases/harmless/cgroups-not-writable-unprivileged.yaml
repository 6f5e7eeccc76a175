id: cgroups-not-writable-unprivileged
title: 'The starter runs jobs without cgroups'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The starter cannot write to the cgroup tree, which is usual in a personal pool, a glidein or a container. Jobs run all the
  same, but their memory and CPU use is polled and not capped by the kernel.
fix:
  - >-
    Do nothing, unless you rely on cgroup limits. For those, start HTCondor as root with `/sys/fs/cgroup`, and any
    controller that the line names, mounted writable. The restart evicts running jobs.
signatures:
  - 'is not writeable, cannot use cgroups'
sources:
  - title: 'HTCondor v25.13.2, proc_family_direct_cgroup_v1.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_direct_cgroup_v1.cpp
