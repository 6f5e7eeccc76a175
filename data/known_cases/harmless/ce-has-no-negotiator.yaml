id: ce-has-no-negotiator
title: 'The schedd finds no negotiator, which is expected on an HTCondor-CE'
area: harmless
kind: harmless
actor: admin
basis: documented
cause: >-
  The schedd tried to ask its pool's negotiator for a matchmaking cycle and found none. An HTCondor-CE runs no
  negotiator, so there the message can be ignored. In an ordinary pool it matters if it persists: the negotiator or the
  collector is down or out of reach, and jobs stay idle.
fix:
  - 'On a CE, do nothing.'
  - >-
    In an ordinary pool, run `condor_status -negotiator`. If it cannot reach the collector, mend that first. If it lists
    nothing, check that `DAEMON_LIST` on the central manager has `NEGOTIATOR`, and read the NegotiatorLog there.
signatures:
  - |-
    Can't find address for negotiator
    Failed to send RESCHEDULE to unknown daemon
  - 'Failed to send RESCHEDULE to unknown daemon'
sources:
  - title: 'HTCondor-CE documentation, logs.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/logs.md
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
