id: apptainer-user-namespaces-unavailable
title: 'Apptainer cannot create a user namespace on the node'
area: containers
kind: cause
actor: admin
basis: documented
cause: >-
  Apptainer without setuid needs unprivileged user namespaces. On this node they are disabled or used up
  (`user.max_user_namespaces`), or a security profile or an enclosing container forbids them. That container may be the
  node's, or the job's own if the job starts `apptainer` itself.
fix:
  - >-
    On {host}, check `sysctl user.max_user_namespaces`. If it is 0 or small, set it to 15000 in a file under
    `/etc/sysctl.d/` and run `sysctl --system`. If the message names `unprivileged_userns_clone` and that is 0, set
    `kernel.unprivileged_userns_clone` to 1 in the same way.
  - >-
    Otherwise allow them in the node's container or security profile. If the job starts `apptainer` inside its own
    container, resubmit it with that inner image as `container_image` instead.
  - >-
    It worked if `$(condor_config_val SINGULARITY) exec <image> /bin/true` succeeds there as an ordinary user. If the
    node does not advertise `HasSingularity` as true, run `condor_reconfig` twice, to test again and to advertise it.
    Then release held jobs.
signatures:
  - 'Singularity test failed: ... Failed to create user namespace'
relayed_signatures:
  - 'Failed to create user namespace'
explains:
  - apptainer-test-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'Apptainer, starter.c'
    url: https://github.com/apptainer/apptainer/blob/917d665779/cmd/starter/c/starter.c
  - title: 'OSG, install-apptainer.md'
    url: https://github.com/osg-htc/docs/blob/b4c5729713/docs/worker-node/install-apptainer.md
