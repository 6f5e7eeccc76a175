id: ssh-to-job-unavailable
title: 'Interactive access to this job is turned off or unavailable'
area: submit
kind: cause
actor: admin
basis: inferred
cause: >-
  condor_ssh_to_job and `condor_submit -i` need the starter to run an sshd beside the job. Here the site has disabled
  that (ENABLE_SSH_TO_JOB, SCHEDD_ENABLE_SSH_TO_JOB), the node has no sshd or failed to set it up, or the job is in
  the grid or scheduler universe, which have no remote access. "Does not support remote access" is also said of a
  running job whose claim the schedd does not hold at that moment. "Does not support ssh access" means a starter built
  without it, as on Windows: no setting helps there.
fix:
  - >-
    If a vanilla job "does not support remote access", try again in a few minutes.
  - >-
    Ask the admin whether interactive jobs are offered. Meanwhile `condor_tail {job}` shows the output, unless the
    message names SCHEDD_ENABLE_SSH_TO_JOB or remote access: those stop it too.
  - >-
    Set `ENABLE_SSH_TO_JOB` (execute node) or `SCHEDD_ENABLE_SSH_TO_JOB` (access point) to true if the message names it,
    and run `condor_reconfig` there. If sshd or ssh-keygen is missing, install the OpenSSH server. Otherwise the rest of
    the message says which step of the setup failed.
  - >-
    Try again with a new job. It worked if `condor_ssh_to_job` gives a shell.
signatures:
  - 'Rejecting request, because ENABLE_SSH_TO_JOB=false'
  - 'is denied by SCHEDD_ENABLE_SSH_TO_JOB'
  - 'Failed, because sshd not correctly configured (SSH_TO_JOB_SSHD='
  - 'Failed to parse output of condor_ssh_to_job_sshd_setup'
  - 'This version of condor_starter does not support ssh access.'
  - 'Job 12.0 does not support remote access.'
relayed_signatures:
  - 'Failed to create ssh key ... with command'
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, condor_ssh_to_job.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/condor_ssh_to_job.rst
  - title: 'HTCondor v25.13.2, condor_ssh_to_job_sshd_setup'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/condor_ssh_to_job_sshd_setup
  - title: 'HTCondor V8_8_17, dc_starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/dc_starter.cpp
