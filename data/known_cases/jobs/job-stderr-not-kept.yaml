id: job-stderr-not-kept
title: "The job's program failed, and its stderr was not kept"
area: jobs
kind: cause
actor: submitter
basis: inferred
general: true
details:
  - 'Job {job} exited with status {exit_code}.'
cause: >-
  The submit file has no `error` line, or sets it to /dev/null, so HTCondor discarded the program's error messages. Its
  stdout may still give the reason.
fix:
  - 'Put `error = job.$(Cluster).$(Process).err` in the submit file, above `queue`.'
  - >-
    Submit again, and run `condor-kb why` on the new job.
probe_values: [exit_code]
explains:
  - job-exit-nonzero
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
