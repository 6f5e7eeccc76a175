id: job-java-cannot-start
title: 'Java could not get the memory that it needs'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The system refused Java memory. Usually its heap is larger than the machine has free, or than a
  `ulimit -v` or a 32-bit Java allows. "Cannot create worker GC thread" may instead mean the limit on processes.
details:
  - 'The job asked for {request_memory} MB.'
fix:
  - 'Use a 64-bit Java, and keep `-Xmx` and `-Xms` within three quarters of `request_memory`.'
  - >-
    If the heap is small already, or a thread failed, run `ulimit -a` in the job's script. Java needs far more
    address space than its heap, so raise the memory or process limit, or ask the admin.
  - "Resubmit. It worked if neither the job's `output` nor its `error` file has the message."
stderr_signatures:
  - 'Could not reserve enough space for ... object heap'
  - 'There is insufficient memory for the Java Runtime Environment to continue'
  - "os::commit_memory(...) failed; error='Not enough space' (errno=12)"
explains:
  - job-aborted-itself
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of OpenJDK 17'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
