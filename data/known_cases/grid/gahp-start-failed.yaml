id: gahp-start-failed
title: 'The gridmanager could not start its GAHP helper, often because SSH failed'
area: grid
kind: cause
actor: either
basis: reproduced
cause: >-
  The gridmanager's helper program for this grid type, the GAHP, did not start. For a remote cluster (Bosco) the helper
  runs over SSH, and the text after the colon says what failed, such as the connection, the key, a login prompt, the
  host key or the remote installation. Locally, the program is not installed or its path is wrong; or, after "Failed to
  read GAHP server version", it ran and exited at once, as when it lacks a library or cannot write its own log.
fix:
  - >-
    For a remote cluster, mend what that text names. The SSH login of `condor_remote_cluster --test <user>@<cluster>`
    must pass without a prompt.
  - 'If the key or remote files are gone, run `condor_remote_cluster --add <user>@<cluster> <batch system>` again.'
  - >-
    Otherwise ask the admin to check that the setting for this grid type names a program that runs: `BATCH_GAHP`,
    `REMOTE_GAHP`, `CONDOR_GAHP`, `ARC_GAHP`, `EC2_GAHP`, `GCE_GAHP` or `AZURE_GAHP`. For `CONDOR_GAHP`, the job's owner
    must also be able to write their `C_GAHP_LOG` and `C_GAHP_LOCK`, by default in /tmp.
  - 'If the job is held, run `condor_release {job}`. It worked if the event log shows "Job submitted to grid resource".'
signatures:
  - 'Failed to start GAHP'
  - 'Failed to read GAHP server version'
  - 'Error starting ... GAHP'
  - 'No path to start gahp id'
  - 'REMOTE_GAHP not defined'
  - 'CONDOR_GAHP not defined'
  - 'ARC_GAHP not defined'
  - 'EC2_GAHP not defined'
  - 'GT2_GAHP not defined'
explains:
  - grid-job-failed
  - grid-resource-down
  - gahp-exited
  - job-held
sources:
  - title: 'HTCondor v25.13.2, gahp-client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/gahp-client.cpp
  - title: 'HTCondor v25.13.2, infnbatchresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchresource.cpp
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, condorjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorjob.cpp
  - title: 'HTCondor v25.13.2, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcjob.cpp
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor V8_8_17, globusjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/globusjob.cpp
  - title: 'HTCondor v25.13.2, remote_gahp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/remote_gahp
  - title: 'HTCondor v25.13.2, condor_remote_cluster'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_remote_cluster
