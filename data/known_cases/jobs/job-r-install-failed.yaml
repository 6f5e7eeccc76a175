id: job-r-install-failed
title: 'The job tried to install an R package and could not'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The script tries to install or look up packages. In a job, R cannot ask which mirror or personal library to use, and
  the system's library is usually not writable.
fix:
  - >-
    Take `install.packages` and the like out. Install the packages once, in an image (`container_image`) or in a folder
    that you transfer and name with `export R_LIBS=$PWD/<folder>`.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - |-
    Error in install.packages(...) :
    unable to install packages
  - 'trying to use CRAN without setting a mirror'
explains:
  - job-r-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of R 4.2'
  - title: 'CHTC guides, r-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/r-jobs.md
