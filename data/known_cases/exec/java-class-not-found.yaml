id: java-class-not-found
title: 'Java could not find a class or a jar file of the job'
area: exec
kind: cause
actor: submitter
basis: inferred
cause: >-
  The JVM started but could not run the program. In the java universe the first word of `arguments` must be the main
  class, with its package, and every jar must be in `jar_files`. Where a script runs `java`, the jars must be
  transferred and named on its class path. "Job could not be executed" also covers a class that has no `main`, needs a
  newer Java or fails in its static initializer; the last also gives "Could not initialize class".
details:
  - 'The class is `{module}`.'
fix:
  - >-
    Read the job's `error` file for the class name. If the class was found, mend the first exception there instead.
  - >-
    CondorJavaWrapper and CondorJavaInfo are HTCondor's own classes. If one is missing, take any `-cp` out of
    `java_vm_args`, or ask the admin to check `JAVA_CLASSPATH_DEFAULT` on the node.
  - >-
    Set `arguments = <package>.<main class> <its arguments>` and `jar_files = <your jars>`; put loose class files in
    `transfer_input_files`.
  - >-
    In a script, list the jars in `transfer_input_files` and give `java -cp` their bare names. In the java universe, also
    compare your compiler's version with `condor_status -java`.
  - >-
    Resubmit. It worked if the log shows `return value 0`.
signatures:
  - 'JavaProc: Job could not be executed'
relayed_signatures:
  - 'Error: Could not find or load main class'
stderr_signatures:
  - 'Error: Could not find or load main class {module}'
  - 'java.lang.NoClassDefFoundError: {module}'
explains:
  - job-start-failed
  - job-exit-nonzero
  - job-killed-by-signal
  - output-file-missing
sources:
  - title: 'HTCondor v25.13.2, java_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/java_proc.cpp
  - title: 'HTCondor v25.13.2, CondorJavaWrapper.java'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/CondorJavaWrapper.java
  - title: 'Messages from runs of OpenJDK 17'
