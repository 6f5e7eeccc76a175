id: cern-eos-path-refused
title: 'CERN''s batch schedd refused a job that names a path on EOS'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  The schedd refused the submission, and the error names a path on EOS. At CERN that usually means that the schedd
  cannot use `/eos` as a mounted file system, for input or logs. The site's own reason follows the first error line; if
  it speaks of something else, go by that.
fix:
  - >-
    Keep the submit folder, the executable and the `log`, `output` and `error` files outside `/eos`, for example on AFS.
  - >-
    Name files on EOS by their `root://` URL, in `transfer_input_files` and `output_destination`, or copy them with
    `xrdcp` inside the job.
  - >-
    Submit again. It worked if a cluster number is printed.
signatures:
  - |-
    ERROR: Failed to commit job submission into the queue.
    /eos/user/a/ada/run
explains:
  - submit-commit-failed
  - submit-failed
  - workflow-submit-failed
sources:
  - title: 'FLAF, law_customizations.py'
    url: https://github.com/cms-flaf/FLAF/blob/efa74bb9cb/run_tools/law_customizations.py
  - title: 'dask-lxplus, cluster.py'
    url: https://github.com/cernops/dask-lxplus/blob/b66cd1d272/dask_lxplus/cluster.py
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
