id: job-glibc-too-old
title: 'The program needs a newer glibc than the node has'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The program or one of its libraries was built on a newer Linux release than the node or the container runs. The C
  library is part of the system and cannot be brought along as a file.
details:
  - '`{path}` is what needs it.'
fix:
  - >-
    Run the job in an image of the release that it was built on (`container_image`). A job with no container can instead
    keep to nodes of that release with `requirements = OpSysMajorVer >= <release>`. In a pool with several
    distributions, whose numbers do not compare, add `&& OpSysName == "<distribution>"`.
  - >-
    Or rebuild it on the oldest release in the pool, or link it with `-static`.
  - >-
    Resubmit. It worked if the job's `error` file no longer has the message.
relayed_signatures:
  - "/lib64/libc.so.6: version `GLIBC_2.34' not found (required by {path})"
stderr_signatures:
  - "/lib64/libc.so.6: version `GLIBC_2.34' not found (required by {path})"
explains:
  - job-command-not-found
  - job-shared-library-missing
  - job-python-binary-incompatible
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in glibc 2.36'
  - title: 'OSPool guides, compiling-applications.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/using_software/compiling-applications.md
