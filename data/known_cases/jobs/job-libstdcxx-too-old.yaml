id: job-libstdcxx-too-old
title: 'The program needs a newer C++ library than the job loaded'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program was built with a newer compiler than the `libstdc++` that the message names. Often the compiler's module
  or conda environment is not active in the job.
details:
  - '`{path}` is what needs it.'
fix:
  - >-
    Set up that compiler or environment in the job's script. For conda, put `export
    LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH` after activation. If the message names the environment's own
    `libstdc++`, update that.
  - 'Or link with `-static-libstdc++`, or use an image of a newer Linux (`container_image`).'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "/lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by {path})"
  - "/lib64/libstdc++.so.6: version `CXXABI_1.3.13' not found (required by {path})"
explains:
  - job-command-not-found
  - job-shared-library-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in glibc 2.36'
  - title: 'OSPool guides, compiling-applications.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/using_software/compiling-applications.md
