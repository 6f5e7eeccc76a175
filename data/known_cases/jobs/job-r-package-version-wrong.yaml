id: job-r-package-version-wrong
title: 'An R package is not the version that another one needs'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  R found the package, usually in too old a version. Often libraries from two places are mixed, such as an image's and a
  transferred folder, and R keeps the copy that it loaded first.
details:
  - 'The package is `{module}`.'
fix:
  - 'Print `.libPaths()` and `sessionInfo()` in the job to see which libraries it uses.'
  - >-
    Install all packages together, with the job's version of R, in one image or one folder. Name such a folder with
    `export R_LIBS=$PWD/<folder>` before R starts.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - "namespace '{module}' ... is already loaded, but >= ... is required"
  - "namespace '{module}' ... is being loaded, but >= ... is required"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in R 4.2'
  - title: 'CHTC guides, r-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/r-jobs.md
