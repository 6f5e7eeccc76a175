id: procd-start-failed
title: The condor_procd could not be started
area: procd
kind: cause
actor: admin
basis: reproduced
cause: >-
  A daemon, normally the master, could not launch the ProcD. Usually the ProcD cannot open its log (PROCD_LOG), or PROCD
  names a program that is missing, cannot run or belongs to another version.
fix:
  - >-
    Read the `start_procd:` line and those before it in that daemon's log: they give the reason.
  - >-
    Run `condor_config_val -v PROCD PROCD_LOG`. The program must exist, and the log and its directory must be writable.
  - >-
    Correct that, stop HTCondor if it still runs, and start it again. Stopping evicts any running jobs on an execute
    node.
  - >-
    It worked if the master stays up and `condor_who -daemons` lists its daemons.
signatures:
  - 'unable to spawn the ProcD'
  - 'unable to start the ProcD'
  - 'restarting the Procd failed'
  - 'start_procd: unable to execute the procd'
  - 'start_procd: error received from procd:'
  - 'start_procd: PROCD not defined in configuration'
  - 'start_procd: error reading pipe from procd'
explains:
  - procd-communication-failed
  - daemon-fatal-error
  - create-process-failed
sources:
  - title: 'HTCondor v25.13.2, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor V7_4_2, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/proc_family_proxy.cpp
  - title: 'HTCondor V8_4_3, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_3/src/condor_utils/proc_family_proxy.cpp
