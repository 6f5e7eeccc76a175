id: ccb-target-not-registered
title: The daemon behind CCB is no longer connected to the broker
area: network
kind: cause
actor: either
basis: inferred
cause: >-
  The client asked the broker (CCB) to reach a daemon that is no longer registered there. Usually the execute node or pilot has
  ended or lost its network, and its ad lingers. If many fail at once, the collector may have just restarted, or
  a whole site has lost its pilots or its network.
fix:
  - >-
    For an occasional node nothing is needed: the job is matched again.
  - >-
    If it persists, ask the admin to look for `CCBListener` lines in that node's SharedPortLog (StartLog if it has no
    shared port), and for restarts in the CollectorLog.
  - >-
    It worked if the job starts or reconnects.
signatures:
  - 'rejecting request for ccbid 42 because no daemon is currently registered with that id'
  - 'no daemon is currently registered with that id (perhaps it recently disconnected)'
explains:
  - ccb-reverse-connection-failed
sources:
  - title: HTCondor v25.13.2, ccb_server.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_server.cpp
