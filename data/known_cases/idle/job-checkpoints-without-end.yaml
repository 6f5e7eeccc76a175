id: job-checkpoints-without-end
title: 'The job exits with its checkpoint code again and again, and restarts each time'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  On `checkpoint_exit_code` HTCondor saves the job's files and starts the program again at once. Usually it does not
  read its checkpoint back, or uses that exit code for an error. Or it makes progress, but checkpoints too often.
details:
  - 'Job {job} has restarted from a checkpoint {checkpoints} times in {seconds} seconds.'
  - 'It has `checkpoint_exit_code = {code}`.'
fix:
  - 'Unless its output shows progress, remove the job with `condor_rm {job}`.'
  - >-
    Make the program save its progress before it exits with that code, resume from it, and exit 0 when it is done. Try
    that by running it twice by hand.
  - 'Checkpoint about once an hour. Resubmit a removed job; it worked if the log ends with "Job terminated".'
probe_values: [checkpoints, seconds, code]
sources:
  - title: 'HTCondor 7491a145f6, self-checkpointing-applications.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/self-checkpointing-applications.rst
