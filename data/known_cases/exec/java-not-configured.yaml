id: java-not-configured
title: 'A java universe job reached a node where Java is not set up'
area: exec
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter could not build a Java command line, because `JAVA` is unset on this node. A node whose Java does not
  work normally does not advertise `HasJava`, and java universe jobs then stay idle with no slot matching that
  condition.
fix:
  - >-
    On the node, install a Java runtime and set `JAVA` to the full path of `java`.
  - >-
    Restart HTCondor there. A submitter can instead use the vanilla universe with a container that holds Java.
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
