id: schedd-not-found
title: 'No schedd can be found: it is not running here, or its name is wrong'
area: network
kind: cause
actor: either
basis: reproduced
cause: >-
  The tool found no address for the schedd, neither in the local address file nor at the collector. Usually HTCondor is
  not running or failed to start, or this machine or container is not an access point (no `SCHEDD` in `DAEMON_LIST`).
  Otherwise `CONDOR_CONFIG` points at another configuration, or the schedd's name is wrong or not advertised. `condor_q
  -submitter` prints `no record of schedd/submitter` for a user who has no jobs, too, and Python says `Unable to locate
  local daemon` of any kind of daemon.
fix:
  - >-
    List the pool's schedds with `condor_status -schedd`. Log in to one, or name it: `condor_q -name <schedd>`,
    `SCHEDD_HOST = <schedd>`, or in Python `Schedd(Collector().locate(DaemonTypes.Schedd, "<schedd>"))`.
  - >-
    With `-submitter`, take the name from `condor_status -submitters`. If `condor_status` itself fails, mend the
    collector first.
  - >-
    If this should be an access point, check `condor_config_val DAEMON_LIST SCHEDD_ADDRESS_FILE`. Ask the admin to start
    HTCondor (`systemctl start condor`) and read the MasterLog and SchedLog.
  - >-
    It worked if `condor_q` prints the schedd's name and totals.
signatures:
  - 'ERROR: Can''t find address of local schedd'
  - 'Can''t find address of schedd'
  - 'Can''t find address for schedd'
  - 'Can''t find address for local schedd'
  - 'Could not find the local condor_schedd'
  - 'You probably saw this error because the condor_schedd is not running'
  - 'Condor system will not be able to find an address and port to connect to'
  - 'something is wrong with your SCHEDD_ADDRESS_FILE setting'
  - 'Error: Collector has no record of schedd/submitter'
  - 'Can''t find address of local queue manager'
  - 'Can''t find address of queue manager'
  - 'Unable to locate local daemon'
  - 'Unable to locate schedd address.'
  - 'Unable to locate remote schedd (name=..., pool='
  - 'No such schedd named ... in ... pool'
  - 'Error: cannot get address of schedd'
  - 'Error: unknown schedd'
  - 'If the condor_schedd is running on the machine you are trying to query and you still see the error'
  - |-
    Can't find address for local schedd
    Perhaps you need to query another pool.
  - |-
    Can't find address for schedd
    Perhaps you need to query another pool.
explains:
  - queue-connection-failed
  - submit-failed
  - daemon-not-located
sources:
  - title: HTCondor v25.13.2, submit.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: HTCondor v25.13.2, queue.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/queue.cpp
  - title: HTCondor v25.13.2, daemon.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/daemon.cpp
  - title: HTCondor v25.13.2, tool.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tool.cpp
  - title: HTCondor V8_8_17, qmgr_lib_support.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/qmgr_lib_support.cpp
  - title: HTCondor V9_0_17, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/schedd.cpp
  - title: HTCondor V8_8_17, history.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_tools/history.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, qedit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/qedit.cpp
  - title: 'HTCondor v25.13.2, rm.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_rm.V6/rm.cpp
  - title: 'HTCondor V8_8_17, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/queue.cpp
