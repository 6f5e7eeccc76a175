id: ec2-instance-may-be-running
title: 'HTCondor lost hold of an EC2 instance, which may still be running'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  The gridmanager could not end an instance or a spot request, or the request was purged before it learnt which instance
  it had started (hold code 42). An instance that is left running goes on costing money.
fix:
  - >-
    In the cloud's console, find the job's instance and spot request, and end them by hand.
  - >-
    Run `condor_rm {job}`, and `condor_rm -forcex {job}` if it then stays in the queue. It worked if neither the console
    nor `condor_q` shows it.
signatures:
  - 'Spot request purged; an instance may still be running.'
  - 'Spot job cancel did not succeed after 3 tries, giving up.'
  - 'Code 42 Subcode ...'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
