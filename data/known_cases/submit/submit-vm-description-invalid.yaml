id: submit-vm-description-invalid
title: 'A vm universe job is not fully described'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  A vm universe job must give its type, memory and disks, and for Xen its kernel. It may not have `input`, `output` or
  `error`. The message names the command at fault; the VMware type has been removed. In a StartLog, the line about
  vmware means that this machine's `VM_TYPE` names it.
fix:
  - >-
    Add, correct or remove that command. Write the memory as `vm_memory = <MB>` and each disk as `vm_disk =
    <file>:<device>:<r or w>`.
  - 'In place of vmware use kvm or xen: in `vm_type`, or, for the admin, in the machine''s `VM_TYPE`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'vm_memory is incorrectly specified'
  - 'Please specify vm_memory for vm universe in your submit description file.'
  - 'for the xen virtual machine in your submit description file.'
  - '''vm_disk'' has incorrect format.'
  - 'for the virtual machine in your submit description file.'
  - 'A vm_type of ''vmware'' is no longer supported'
  - 'You cannot use input, ouput, and error parameters in the submit description file for vm universe'
  - 'To use xen_initrd, xen_kernel should be a real kernel file.'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor 7491a145f6, vmuniverse_mgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/vmuniverse_mgr.cpp
