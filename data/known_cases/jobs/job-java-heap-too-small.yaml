id: job-java-heap-too-small
title: 'The Java program ran out of heap'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Java has its own limit, `-Xmx`, and the program reached it. Without that option Java takes only a part of the memory
  that it sees, so raising `request_memory` alone may not be enough.
details:
  - 'The job asked for {request_memory} MB.'
fix:
  - >-
    Raise `-Xmx` on the `java` command, or in `java_vm_args` in the java universe; one in `_JAVA_OPTIONS` overrides
    both. Keep `request_memory` about a quarter above it.
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'java.lang.OutOfMemoryError: Java heap space'
  - 'java.lang.OutOfMemoryError: GC overhead limit exceeded'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of OpenJDK 17'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
