id: batch-sandbox-transfer-failed
title: 'Files could not be copied to or from the remote cluster'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  For a cluster reached over SSH, a helper (`condor_ft-gahp`) copies the job's files through a forwarded port. If the
  copy failed, usually a listed input or output file does not exist, the remote home directory is over quota, or that
  connection broke. If the helper did not start, its own SSH login failed, the login node forbids port forwarding, or
  the remote installation is broken.
fix:
  - >-
    If the copy failed, read the reason after "failed:". Check any file that it names, and your quota on the cluster. A
    missing output file usually means that the job crashed: mend that and resubmit.
  - >-
    If the helper did not start or could not connect, ask the cluster's admin whether sshd allows a second login and
    remote port forwarding.
  - >-
    If it does and the helper still does not start, reinstall with `condor_remote_cluster --add <user>@<cluster> <batch
    system>`. That overwrites `~/bosco` on the cluster, so first save what you edited there, such as `blah.config`.
  - 'Otherwise run `condor_release {job}` if it is held. It worked if the job ends and its output comes back.'
signatures:
  - 'blah_download_sandbox() failed'
  - 'blah_upload_sandbox() failed'
  - 'Failed to start transfer GAHP'
  - 'Error starting ... transfer GAHP'
explains:
  - grid-job-failed
  - job-held
  - transfer-failed
  - gahp-exited
sources:
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, infnbatchresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchresource.cpp
  - title: 'HTCondor V8_8_17, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, remote_gahp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/remote_gahp
