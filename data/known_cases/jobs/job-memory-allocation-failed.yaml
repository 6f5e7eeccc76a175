id: job-memory-allocation-failed
title: 'The program asked for more memory than it could get'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  An allocation was refused, and the program stopped by itself. The job's recorded usage can look low, because refused
  memory is never counted.
details:
  - 'The job asked for {request_memory} MB.'
fix:
  - >-
    If the message states a size far beyond what you expect, look for a wrong dimension or input. If it names CUDA, the
    GPU refused it, and `request_memory` does not help: for "out_of_memory", use smaller pieces or a larger GPU.
  - 'Otherwise set `request_memory = {more_memory}`, or more if the message states more. Or work in smaller pieces.'
  - "If that changes nothing, check `ulimit -v` in the job. If `mmap` failed, keep fewer files mapped at once."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - |-
    Traceback (most recent call last):
    MemoryError
  - 'Unable to allocate ... for an array with shape'
  - 'what():  std::bad_alloc'
  - 'MemoryError: std::bad_alloc'
  - 'Error: cannot allocate vector of size'
  - 'OSError: [Errno 12] Cannot allocate memory'
  - "DefaultCPUAllocator: can't allocate memory: you tried to allocate"
  - 'ERROR: LoadError: OutOfMemoryError()'
explains:
  - job-aborted-itself
  - job-killed-by-signal
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of NumPy 2.4, R 4.2 and g++ 12'
  - title: 'Message texts in PyTorch 2.14 and Julia 1.12'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
