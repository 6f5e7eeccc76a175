id: batch-sandbox-transfer-failed
title: 'Files could not be copied to or from the remote cluster'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  For a cluster reached over SSH, a helper (`condor_ft-gahp`) copies the job's files through a forwarded port, and that
  failed. A listed input or output file does not exist, the remote home directory is over quota, or the login node
  forbids SSH port forwarding. If the helper did not start at all, the SSH login failed or the remote installation lacks
  it.
fix:
  - 'Read the text after "failed:" and check that the file it names exists. A missing output file usually means that the job crashed.'
  - 'Check your quota on the cluster, and ask its admin whether sshd allows remote port forwarding.'
  - 'If the helper did not start, run `condor_remote_cluster --add <user>@<cluster> <batch system>` again.'
  - 'Run `condor_release {job}`. It worked if `condor_remote_cluster --test` passes for that host and the job is not held again.'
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
