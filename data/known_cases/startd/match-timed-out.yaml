id: match-timed-out
title: A slot was matched, but the schedd never came to claim it
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The negotiator told the startd of a match, and no claim arrived within MATCH_TIMEOUT (120 seconds by default). If this
  repeats, the access point cannot connect to the execute machine, because of a firewall, NAT or a wrong advertised
  address, or the schedd is too busy. Once in a while it only means that the job was removed. Recent versions log this
  only where NEGOTIATOR_INFORM_STARTD has been set to true.
fix:
  - 'Read the SchedLog on the access point at that time for a failure to connect or to send REQUEST_CLAIM.'
  - >-
    From the access point, test the address shown by `condor_status -af Name MyAddress`. Open TCP port 9618 on the
    execute machine, or set `CCB_ADDRESS = $(COLLECTOR_HOST)` there if it is behind NAT, and run `condor_reconfig`.
  - 'It worked if slots go from Matched to Claimed.'
signatures:
  - 'State change: match timed out'
sources:
  - title: 'HTCondor v25.13.2, claim.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/claim.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
