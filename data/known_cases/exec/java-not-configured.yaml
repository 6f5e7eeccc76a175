id: java-not-configured
title: 'Java is not set up on the nodes that a java universe job needs'
area: exec
kind: cause
actor: admin
basis: inferred
cause: >-
  A node advertises `HasJava` only if the program in `JAVA` (`/usr/bin/java` by default) can run HTCondor's test class,
  and java universe jobs stay idle while no slot has it. "Java is not configured" comes from a node that got such a job
  although `JAVA` is empty there or `JAVA_EXTRA_ARGUMENTS` cannot be parsed.
fix:
  - >-
    On the node, install a Java runtime and set `JAVA` to the full path of `java`. Check `JAVA_EXTRA_ARGUMENTS`, if
    it is set, and that a folder in `JAVA_CLASSPATH_DEFAULT` holds `CondorJavaInfo.class`.
  - >-
    Run `condor_reconfig` there. A submitter can instead use the vanilla universe with a container that holds Java.
  - >-
    It worked if `condor_status -java` lists the node.
signatures:
  - 'JavaProc: Java is not configured!'
  - '[0] 0 TARGET.HasJava'
explains:
  - job-start-failed
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, java_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/java_proc.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
