id: vm-start-failed-null-reason
title: 'The job''s virtual machine failed to start, and the reason was lost as "(null)"'
area: exec
kind: cause
actor: either
basis: inferred
versions: '7.5.2 and earlier on the execute machine'
cause: >-
  The starter could not start the job (hold code 6) and its explanation never reached the shadow. The one report of
  this, a VMware job in the vm universe on Windows, got no answer, so the rest is inferred from the source. Subcode 0
  is what the starter sends when the VM fails to start or to take its snapshot, and before 7.5.3 a stray carriage
  return made Windows starters drop VMware's error text. Why the VM failed is recorded only on the execute machine.
fix:
  - >-
    On {host}, read the StarterLog of that slot at the time of the hold; look for `vmgahp error string`.
  - >-
    Read VMGahpLog there too (`condor_config_val VM_GAHP_LOG`): VMware's own words follow `Command returned non-zero:`.
  - >-
    Repair what VMware complains of. Upgrading the execute machine to 7.5.3 or later should put the real text in the
    hold reason.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Error from slot1@node7.example.org: (null)'
  - 'Error from starter on slot1@node7.example.org: (null)'
  - |-
    (null)
    Code 6 Subcode 0
explains:
  - job-start-failed
  - vm-start-failed
  - job-held
  - shadow-exception
sources:
  - title: 'condor-users thread, "Shadow exception!" error. What happened?'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor V7_4_2, vm_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/vm_proc.cpp
  - title: 'HTCondor V7_4_2, vm_gahp_request.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/vm_gahp_request.cpp
  - title: 'HTCondor V7_4_2, vmgahp_common.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_vm-gahp/vmgahp_common.cpp
  - title: 'HTCondor V7_4_2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/condor_event.cpp
  - title: 'HTCondor V7_4_2, pseudo_ops.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_shadow.V6.1/pseudo_ops.cpp
  - title: 'HTCondor V6_8_4, pseudo_ops.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_shadow.V6.1/pseudo_ops.C
