id: grid-resource-down
title: 'The gridmanager cannot reach the CE or batch system'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The gridmanager's ping of the resource in `grid_resource` failed, so its jobs wait as idle until it answers. The CE or
  batch system is down, a firewall blocks it, or the host name or port is wrong. An ARC CE that rejects your token or
  proxy, a cluster that rejects your SSH key, or a batch GAHP that cannot start is reported in the same way.
fix:
  - >-
    Check the `grid_resource` line, and resubmit if it is wrong. For an HTCondor-CE it is
    `condor <CE host> <CE host>:9619`.
  - >-
    Test `condor <schedd> <pool>` with `condor_ping -verbose -name <schedd> -pool <pool> WRITE`, and a cluster reached
    by SSH with `condor_remote_cluster --test <user>@<cluster>`.
  - >-
    Read `GridmanagerLog.<user>` in `condor_config_val LOG` (`condor_ce_config_val` on a CE), and tell the resource's
    admin if it is down.
  - >-
    Idle jobs need no release; one held as "down for too long" does. It worked if the event log shows "Grid Resource
    Back Up".
signatures:
  - 'Detected Down Grid Resource'
  - 'Detected Down Globus Resource'
  - 'Resource was down for too long'
  - 'Event: ULOG_GRID_RESOURCE_DOWN'
relayed_signatures:
  - 'resource ... is now down'
  - 'resource ... is still down'
explains:
  - connection-failed
  - grid-job-failed
  - grid-job-status-unknown
  - job-held
sources:
  - title: 'HTCondor v25.13.2, condorresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorresource.cpp
  - title: 'HTCondor v25.13.2, arcresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcresource.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor V8_8_17, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/baseresource.cpp
  - title: 'HTCondor v25.13.2, condorjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorjob.cpp
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
