id: job-library-symbol-missing
title: "No library that the job loaded has a symbol that the program needs"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually the job loaded another version of a library than the program was built with. Two installations are mixed,
  often through an `LD_LIBRARY_PATH` passed by `getenv`, or the node runs another release.
details:
  - '`{library}` asked for the missing symbol.'
fix:
  - >-
    In the job's script, run `ldd` on the full path of `{library}`, and compare with where it works. If it works
    nowhere, link it with the library that defines the symbol.
  - >-
    Set up one environment inside the script, without `getenv`, or in an image (`container_image`), and rebuild or
    reinstall the program in it.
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
