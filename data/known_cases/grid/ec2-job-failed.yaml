id: ec2-job-failed
title: 'The gridmanager could not manage an EC2 job'
area: grid
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  The hold code gives the kind of fault. 37 is in the request, which with subcode 20 was cancelled outside HTCondor; 38
  is a job ad or a status that the gridmanager did not expect; 39 is an access point with no `EC2_GAHP`; and 40 is a
  call to make a key pair or start an instance that failed or was refused.
fix:
  - >-
    Read the words of the hold reason; `condor-kb why {job}` fetches them.
  - >-
    For 40, mend what the reason names, such as the image, keys, URL or account limits. For 39, the admin sets
    `EC2_GAHP` and runs `condor_reconfig`. For 38, ask the admin for the GridmanagerLog.
  - >-
    Check the cloud's console for a leftover instance, then run `condor_release {job}`; after subcode 20 or a change to
    the submit file, remove the job and resubmit instead. It worked if `condor_q -grid` shows an instance for the job.
signatures:
  - 'Code 37 Subcode ...'
  - 'Code 38 Subcode ...'
  - 'Code 39 Subcode ...'
  - 'Code 40 Subcode ...'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
