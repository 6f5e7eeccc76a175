id: daemon-not-located
title: 'The daemon cannot be located: it is not running or not advertised'
area: network
kind: cause
actor: either
basis: inferred
cause: >-
  The tool looked for a daemon's address, locally or at the collector, and found none. The daemon is not running, the
  name or pool is wrong, it has not managed to advertise itself, or the collector could not be queried.
fix:
  - >-
    List what the collector knows with `condor_status -any -af MyType Name` (add `-pool <central manager>` for another
    pool; `condor_ce_status` on a CE), and use the name exactly as shown. If that command fails too, mend the collector
    first.
  - >-
    If it is missing, ask the admin to check `systemctl status condor`, `DAEMON_LIST` and the MasterLog on that machine,
    and the network path to it.
  - >-
    It worked if the daemon is listed and the command answers.
signatures:
  - |-
    condor_ping
    ERROR: couldn't locate ce.example.org!
  - |-
    condor_ce_ping
    ERROR: couldn't locate ce.example.org!
  - 'ERROR: couldn''t locate daemon'
  - 'ERROR: couldn''t locate default daemon type'
  - 'Can''t find address for startd'
  - 'Can''t find address for local startd'
  - 'Unable to find daemon.'
  - 'Unable to locate daemon.'
  - |-
    Can't find address for ...
    Perhaps you need to query another pool.
sources:
  - title: HTCondor v25.13.2, ping.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/ping.cpp
  - title: HTCondor v25.13.2, token_request.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request.cpp
  - title: HTCondor v25.13.2, tool.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tool.cpp
  - title: HTCondor V8_8_17, user_prio.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_tools/user_prio.cpp
  - title: HTCondor V9_0_17, collector.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/collector.cpp
  - title: HTCondor V9_0_17, dc_tool.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/dc_tool.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor V7_8_8, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V8_8_17, tool.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_tools/tool.cpp
