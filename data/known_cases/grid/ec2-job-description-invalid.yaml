id: ec2-job-description-invalid
title: 'An EC2 job lacks the service URL, or asks for what the service cannot do'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  The gridmanager could not make a request from the submit file (hold code 37). Subcode 4 is a `grid_resource` with no
  URL, and 10 is an existing SSH key pair on a type of server that cannot use one.
fix:
  - 'Write `grid_resource = ec2 <service URL>`. For subcode 10, take out `ec2_keypair`.'
  - 'Resubmit. It worked if `condor_q -grid` shows an instance for the job.'
signatures:
  - 'GridResource missing EC2 service URL'
  - 'Code 37 Subcode 4'
  - 'Code 37 Subcode 10'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
