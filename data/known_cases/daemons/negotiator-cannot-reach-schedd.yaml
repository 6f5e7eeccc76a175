id: negotiator-cannot-reach-schedd
title: The negotiator could not negotiate with a schedd and skipped its jobs
area: daemons
kind: symptom
actor: admin
basis: inferred
cause: >-
  The negotiator's conversation with an access point failed, so that submitter's jobs stay idle for this cycle. Usually
  a firewall or wrong address blocks the connection, the schedd does not authorize the negotiator, or it is down or too
  busy to answer within NEGOTIATOR_TIMEOUT (30 seconds). After a failed prefetch the negotiator still tries that schedd
  in the same cycle.
fix:
  - >-
    Read the lines above this one in the NegotiatorLog, and the SchedLog on that access point at the same time.
  - >-
    For `PERMISSION DENIED`, add the central manager's identity to `ALLOW_NEGOTIATOR` on the access point. For "Failed
    to connect", check that the schedd is running and that the central manager can reach the address shown (TCP port
    9618 by default).
  - >-
    If it connected but no reply came, look in the SchedLog for a restart, or for what kept the schedd busy. For one
    that is merely slow, raise `NEGOTIATOR_TIMEOUT` on the central manager.
  - >-
    Run `condor_reconfig` where you changed a setting, then `condor_reschedule` on the access point. It worked if the
    next cycle in the NegotiatorLog has no such error.
signatures:
  - 'Error: Ignoring submitter for this cycle'
  - 'Error: Ignoring schedd for this cycle'
  - 'Failed to send NEGOTIATE command to'
  - 'Failed to get reply from schedd'
  - 'Timeout when prefetching from ... will skip this schedd'
  - 'Failed to prefetch resource request lists for'
  - 'Failed to send scheddName/eom to'
  - 'Failed to send submitterName/eom to'
  - 'Error when prefetching from ... will skip this schedd for the remainder of prefetch cycle'
explains:
  - connection-lost
  - connection-failed
sources:
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor V6_8_4, matchmaker.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_negotiator.V6/matchmaker.C
  - title: 'HTCondor V7_4_2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor V8_8_17, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor V8_4_12, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_negotiator.V6/matchmaker.cpp
