id: job-r-package-missing
title: "The job's R cannot find a package"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The job's R lacks a package that the script loads. Packages that you installed when logged in are usually under your
  home directory, which the job does not search or cannot see.
details:
  - 'R found no package called `{module}`.'
fix:
  - 'Run the job in an image that has `{module}` installed (`container_image`).'
  - >-
    Or install it into a folder with the same version of R, add the folder to `transfer_input_files`, and put `export
    R_LIBS=$PWD/<folder>` in the job's script.
  - 'If `{module}` is a variable, not a package, use `library({module}, character.only = TRUE)`.'
  - 'Resubmit. It worked if the message is gone.'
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
