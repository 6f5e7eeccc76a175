id: negotiator-not-found
title: 'The pool has no negotiator that the tool can find'
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The collector has no ad of a negotiator, or the negotiator does not answer. It is not running on the central manager,
  is missing from `DAEMON_LIST`, or has only just started; without it no idle job is matched. A mistyped `-pool` or
  `-name` gives the same message. "Could not connect" is also printed when a firewall or failed authentication stops
  only this tool.
fix:
  - >-
    Check any `-pool` or `-name`, and run `condor_status -negotiator`. If that cannot reach the collector either, mend
    that first. If it lists a negotiator, `condor_ping -verbose -type negotiator READ` shows whether the connection or
    authentication fails.
  - >-
    On the central manager, add NEGOTIATOR to `DAEMON_LIST` if it is missing, and run `condor_reconfig`. If it is there,
    read the end of the NegotiatorLog and MasterLog.
  - >-
    It worked if the command that failed now runs without this error.
signatures:
  - 'Can''t locate negotiator in local pool'
  - 'Can''t locate negotiator ''...'' in'
  - 'Error: Could not connect to negotiator'
explains:
  - daemon-not-located
sources:
  - title: 'HTCondor v25.13.2, user_prio.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/user_prio.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
