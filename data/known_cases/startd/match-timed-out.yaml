id: match-timed-out
title: A slot was matched, but not claimed in time
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  No claim followed the negotiator's match within MATCH_TIMEOUT (120 seconds by default). If this repeats, usually the
  schedd cannot reach the startd (a firewall, NAT or a wrong advertised address), is not authorized there, or is too
  busy. Once in a while it only means that the job was removed. Recent versions log this only where
  NEGOTIATOR_INFORM_STARTD is true.
fix:
  - >-
    Look for `REQUEST_CLAIM` in the access point's SchedLog and in the StartLog. For `PERMISSION DENIED`, add the
    identity named there to the execute machine's `ALLOW_DAEMON`.
  - >-
    For a failure to connect, open the port in `condor_status -af Name MyAddress` on the execute machine, or set
    `CCB_ADDRESS = $(COLLECTOR_HOST)` there if it is behind NAT.
  - 'Run `condor_reconfig` there. It worked if slots go from Matched to Claimed.'
signatures:
  - 'State change: match timed out'
sources:
  - title: 'HTCondor v25.13.2, claim.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/claim.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
