id: job-output-path-not-on-node
title: 'The job writes to a full path that the node does not have'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  That is outside the job's scratch folder. The node, or the job's container, lacks a folder of that path or does not
  mount it. What was to go there is lost, even if the job exited 0. If the path's start is missing, look for an unset
  variable.
details:
  - 'It tried to write `{path}`.'
fix:
  - >-
    If that is on the access point, write under a bare name, and send the file there with `transfer_output_remaps =
    "<name> = <full path>"` and `should_transfer_files = YES`. If you set `transfer_output_files`, list it there too.
  - >-
    Otherwise create the folder with `mkdir -p` in the script. If the nodes should share it, ask the admin which ones
    mount it.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
probe_values: [path]
explains:
  - job-output-folder-missing
  - job-file-not-found
  - job-program-error
  - job-failure-swallowed
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of coreutils and Python 3'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
