id: job-file-only-on-access-point
title: 'The job opened a path that exists only on the access point'
area: jobs
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job runs on another machine, or in a container, where the access point's folders are missing unless the site shares
  them.
details:
  - 'The job could not find `{path}`, which is a path on the access point.'
  - 'The file is transferred already, and arrives as `{arrives_as}`.'
fix:
  - >-
    If it is an input, add `{path}` to `transfer_input_files` and open it as `{file}`; if it is transferred already, use
    the name under which it arrives. Set `should_transfer_files = YES` too.
  - >-
    If the job writes there or changes to that folder, have it work in the folder where it starts. For a large file or
    installed software, ask the admin what the nodes have.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
probe_values: [path, file, arrives_as]
explains:
  - job-file-not-found
  - job-working-directory-missing
  - job-environment-script-missing
  - job-command-missing
  - job-command-not-found
  - job-program-error
  - job-failure-swallowed
  - job-stderr-empty
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
