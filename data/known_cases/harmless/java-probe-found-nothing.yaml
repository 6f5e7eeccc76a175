id: java-probe-found-nothing
title: 'The starter looked for Java and found none'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The starter could not run the program in `JAVA`, usually because Java is not installed. Only java universe jobs need
  it; they will not match this machine.
fix:
  - >-
    Do nothing unless you run the java universe. For that, install a JVM, set `JAVA` to its path and run `condor_restart
    -peaceful`, which waits for running jobs to end.
signatures:
  - |-
    my_popenv: Failed to exec /usr/bin/java, errno=2 (No such file or directory)
    JavaDetect: failed to execute /usr/bin/java
  - 'JavaDetect: failed to execute /usr/bin/java'
sources:
  - title: 'HTCondor v25.13.2, java_detect.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/java_detect.cpp
  - title: 'HTCondor v25.13.2, my_popen.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/my_popen.cpp
