id: job-root-compiler-missing
title: 'ROOT cannot find the compiler that it was built with'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  ROOT's interpreter asks the C++ compiler where the standard headers are, and got no answer. Usually that compiler is
  not installed or not on the job's `PATH`, or the build is for another operating system.
fix:
  - "In the job's script, source the whole software release, compiler included, and not only `thisroot.sh`."
  - "Choose the build for the node's operating system, or a matching image with the compiler (`container_image`)."
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'ERROR in cling::CIFactory::createCI(): cannot extract standard library include paths'
explains:
  - job-segmentation-fault
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in ROOT 6.40'
