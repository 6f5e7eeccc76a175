id: job-library-symbol-missing
title: 'The job loaded another version of a library than the program was built with'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A library of the right name was found, but it lacks a function that the program needs. Two installations are mixed,
  often through an `LD_LIBRARY_PATH` passed by `getenv`, or the node has another release than the build machine.
details:
  - '`{library}` asked for the missing symbol.'
fix:
  - >-
    Put `ldd {library}` in the job's script, and compare its output with that of the place where it works. If it works
    nowhere, link it with the library that defines the symbol.
  - >-
    Set up one environment inside the script, without `getenv`, and rebuild or reinstall the program in it. An image
    (`container_image`) keeps the two together.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'symbol lookup error: {library}: undefined symbol:'
  - 'ImportError: {library}: undefined symbol:'
  - 'OSError: {library}: undefined symbol:'
explains:
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of glibc 2.36'
  - title: 'OSPool guides, compiling-applications.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/using_software/compiling-applications.md
