id: job-r-package-missing
title: "The job's R cannot find a package"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The R that ran on the node does not have a package that the script loads. Packages that you installed when logged in
  are in a library under your home directory, which the job does not search or cannot see.
details:
  - 'R found no package called `{module}`.'
fix:
  - 'Run the job in an image that has `{module}` installed (`container_image`).'
  - >-
    Or install it into a folder with the same version of R, add the folder to `transfer_input_files`, and put `export
    R_LIBS=$PWD/<folder>` in the job's script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "Error in library(...) : there is no package called '{module}'"
  - "Error in loadNamespace(...) : there is no package called '{module}'"
  - |-
    Error ...
    there is no package called '{module}'
    Execution halted
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of R 4.2'
  - title: 'CHTC guides, r-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/r-jobs.md
