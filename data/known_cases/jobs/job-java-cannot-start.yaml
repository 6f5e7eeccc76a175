id: job-java-cannot-start
title: 'Java could not get the memory that it needs'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The Java virtual machine asked the system for memory and was refused. Its heap is larger than the machine can give, or
  than a `ulimit -v` in the job allows. If the next line says "Cannot create worker GC thread", it may instead have
  met the limit on threads, `ulimit -u`.
details:
  - 'The job asked for {request_memory} MB.'
fix:
  - >-
    Set `-Xmx` and `-Xms` to at most three quarters of `request_memory`, or raise `request_memory`.
  - >-
    If the heap is small already, or a thread failed, print `ulimit -v -u` in the job's script. Java needs far more
    address space than its heap, so raise those limits or ask the admin to.
  - >-
    Resubmit. It worked if the program starts, and the message is gone from the job's `output` file, where Java prints
    it.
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
