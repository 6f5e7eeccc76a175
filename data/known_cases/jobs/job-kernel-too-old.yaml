id: job-kernel-too-old
title: "The node's kernel is too old for the job's C library"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The glibc in the job's container image, or the one linked into a static program, was built for a newer Linux kernel
  than the node runs. A container uses the node's kernel, so glibc stops before the program starts.
fix:
  - 'Use an image of an older Linux release, or build the static program on the oldest release in the pool.'
  - >-
    Or avoid those nodes. `condor_status -af UtsnameRelease | sort -u` lists the pool's kernels; exclude each old one
    with `requirements = UtsnameRelease != "<kernel>"`, joined by `&&`.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
relayed_signatures:
  - 'FATAL: kernel too old'
stderr_signatures:
  - 'FATAL: kernel too old'
explains:
  - job-aborted-itself
  - job-segmentation-fault
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'glibc 2.35, dl-osinfo.h'
    url: https://github.com/bminor/glibc/blob/glibc-2.35/sysdeps/unix/sysv/linux/dl-osinfo.h
  - title: 'OSG Connect guides, containers.md'
    url: https://github.com/OSGConnect/connectbook/blob/4f7d191ff3/start/software/containers.md
