id: job-cuda-library-missing
title: 'A CUDA library that the program needs is missing'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A GPU node provides the driver, but need not have the CUDA toolkit or cuDNN, or has another version than the program
  was built with. The job must bring them.
fix:
  - >-
    Run in an image that has the program's version of CUDA (`container_image`), or install the CUDA libraries into its
    pip or conda environment and put their folder on `LD_LIBRARY_PATH`.
  - "If they come from a module, load it inside the job's script."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
  - 'OSError: libcudart.so.12: cannot open shared object file: No such file or directory'
  - 'error while loading shared libraries: libcudart.so.12: cannot open shared object file: No such file or directory'
  - 'ImportError: libcublas.so.12: cannot open shared object file: No such file or directory'
  - 'OSError: libcublas.so.12: cannot open shared object file: No such file or directory'
  - 'error while loading shared libraries: libcublas.so.12: cannot open shared object file: No such file or directory'
  - 'ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory'
  - 'OSError: libcudnn.so.9: cannot open shared object file: No such file or directory'
  - 'error while loading shared libraries: libcudnn.so.9: cannot open shared object file: No such file or directory'
explains:
  - job-shared-library-missing
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of glibc 2.36 and Python 3.11'
  - title: 'CHTC guides, gpu-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/gpu-jobs.md
