id: master-crashed-after-procd-died
title: The condor_master crashed while trying to recover from the death of the ProcD
area: procd
kind: cause
actor: admin
basis: inferred
cause: >-
  The condor_procd died or stopped answering, and the master crashed while recovering. Most likely it could not get a
  new ProcD going, and its clean-up used the connection that it had just deleted. The dump does not show why the ProcD
  failed. A starter that cannot reach the ProcD can crash in the same way.
fix:
  - >-
    If the master is down, start the service: `net start condor` on Windows, `systemctl start condor` on Linux.
  - >-
    Read the end of the ProcLog (`condor_config_val PROCD_LOG`) and the MasterLog just before the crash for the first
    ProcD error. Check whether antivirus software, a person or a memory shortage killed it.
  - >-
    Upgrade if you run 8.4.8 or older: later versions try several times to start a new ProcD. They can still crash if
    every try fails.
  - >-
    It worked if condor_master and condor_procd stay up and no new core file appears in the log directory.
signatures:
  - |-
    ProcFamilyProxy::recover_from_procd_error
    ProcFamilyProxy::procd_reaper
  - |-
    ProcFamilyClient::kill_family
    ProcFamilyProxy::recover_from_procd_error
  - |-
    ProcFamilyProxy::recover_from_procd_error
    _EXCEPT_
  - |-
    Daemons::HardKillAllDaemons
    ProcFamilyClient::kill_family
  - |-
    _ZN15ProcFamilyProxy24recover_from_procd_errorEv
    _ZN15ProcFamilyProxy12procd_reaperEii
explains:
  - daemon-crashed
  - daemon-fatal-error
  - procd-died
  - procd-communication-failed
sources:
  - title: 'HTCondor users list: Condor 8.4.3 on Windows 7: MASTER core dump file generated'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor V8_4_3, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_3/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor V8_4_12, 8-4.history.tex'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/doc/version-history/8-4.history.tex
  - title: 'HTCondor V8_4_12, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_master.V6/masterDaemon.cpp
