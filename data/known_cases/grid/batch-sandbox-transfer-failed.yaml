id: batch-sandbox-transfer-failed
title: 'Files could not be copied to or from the remote cluster'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  For a cluster reached over SSH, a helper (`condor_ft-gahp`) copies the job's files through a forwarded port. If the
  copy failed, a listed input or output file does not exist, or the remote home directory is over quota. If the helper
  did not start, the login node forbids SSH port forwarding, or the remote installation lacks the helper.
fix:
  - >-
    If the copy failed, check that the file named after "failed:" exists, and check your quota on the cluster. A missing
    output file usually means that the job crashed: mend that and resubmit.
  - >-
    If the helper did not start, ask the cluster's admin whether sshd allows remote port forwarding. If it does, run
    `condor_remote_cluster --add <user>@<cluster> <batch system>` again.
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
