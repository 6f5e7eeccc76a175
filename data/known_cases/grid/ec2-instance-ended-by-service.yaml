id: ec2-instance-ended-by-service
title: "The cloud ended the job's instance, or stayed out of reach"
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  The service gave a reason for the end of the instance that is not a normal shutdown (hold code 41, subcode 13 or 14),
  or it could not be reached for too long (subcode 22).
fix:
  - >-
    Look up the state reason from the message in the cloud's documentation, and check the instance in its console.
  - >-
    If the instance has ended, mend what the reason names, remove the job and resubmit; a released job only finds its old
    instance again.
  - >-
    For subcode 22, run `condor_release {job}` when the service is back. It worked if the job runs to its end.
signatures:
  - 'Abnormal instance termination: ...'
  - 'Unrecognized reason for instance termination: ... Treating as abnormal.'
  - 'Code 41 Subcode ...'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
