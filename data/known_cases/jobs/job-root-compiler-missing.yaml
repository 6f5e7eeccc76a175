id: job-root-compiler-missing
title: 'ROOT cannot find the compiler that it was built with'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  ROOT's interpreter asks the C++ compiler where the standard headers are. That compiler is not set up in the job, or
  the ROOT build is for another operating system than the node's.
fix:
  - "In the job's script, source the whole software release, compiler included, and not only `thisroot.sh`."
  - "Choose the build for the node's operating system, or run in a matching image (`container_image`)."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'ERROR in cling::CIFactory::createCI(): cannot extract standard library include paths'
explains:
  - job-segmentation-fault
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in ROOT 6.40'
