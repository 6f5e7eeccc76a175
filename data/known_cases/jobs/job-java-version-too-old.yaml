id: job-java-version-too-old
title: "The job's Java is older than the program needs"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The classes were compiled for a newer Java than the one that ran them. Class file version 52 is Java 8, 55 is Java 11,
  61 is Java 17 and 65 is Java 21.
fix:
  - >-
    Use an image with that Java (`container_image`), or transfer a JDK and call its `bin/java` from a script. A java
    universe job must become vanilla for either.
  - "Or compile for the node's version with `javac --release <version>`."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'java.lang.UnsupportedClassVersionError: ... has been compiled by a more recent version of the Java Runtime'
explains:
  - java-class-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of OpenJDK 17'
  - title: 'CHTC guides, java-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/java-jobs.md
