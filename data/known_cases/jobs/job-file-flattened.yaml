id: job-file-flattened
title: 'An input file arrived without its folder'
area: jobs
kind: cause
actor: submitter
basis: reproduced
cause: >-
  HTCondor puts each entry of `transfer_input_files` at the top of the job's folder, without the folders that lead to it.
  Of a folder that is written with a slash at its end, it sends only the contents.
details:
  - 'The job could not find `{path}`. That file is transferred, but arrives as `{arrives_as}`.'
fix:
  - >-
    Either have the job open it as `{arrives_as}`, or keep the folders: set `preserve_relative_paths = true`, list it by
    a relative path without `..`, and write no slash after a folder's name.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
probe_values: [path, arrives_as]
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
