id: vm-start-failed
title: 'A vm universe job''s virtual machine could not be started'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  The VM GAHP on the execute machine could not boot the virtual machine. A `VMGAHP_ERR_JOBCLASSAD_` or
  `VMGAHP_ERR_BAD_IMAGE` name points to the submit file (`vm_disk`, `vm_memory`, the kernel, hardware virtualization
  that the node lacks) or a disk image that is not in the stated format; the subcode of its hold is not an errno. Other
  errors usually point to the node, such as libvirt not running or a wrong `VM_GAHP_SERVER`. Old VMware jobs also failed
  when the path to the .vmx file held a symbolic link.
fix:
  - >-
    Check the submit command that the error name points to, and that the image boots outside HTCondor.
  - >-
    Otherwise ask the admin to read the slot's StarterLog and VMGahpLog on {host}. After "An internal error", that node
    takes no more VM jobs until the admin sets `HasVM` back to true with `condor_update_machine_ad`.
  - >-
    Resubmit after changing the submit file; after a repair of the image or the node, run `condor_release {job}` if the
    job is held. It worked if the job keeps running.
signatures:
  - 'Failed to launch VM universe job'
  - 'An internal error prevented HTCondor from starting the VM'
  - "Job failed to launch, potentially because of a user's mistake"
  - 'Failed to start vm-gahp server'
  - 'vmgahp server cannot be found/executed'
  - 'VMGAHP_ERR_INTERNAL'
  - 'VMGAHP_ERR_BAD_IMAGE'
  - 'VMGAHP_ERR_JOBCLASSAD_KVM_INVALID_DISK_PARAM'
  - 'VMGAHP_ERR_JOBCLASSAD_XEN_INVALID_DISK_PARAM'
  - "Can't create snapshot for vm(/var/execute/dir_31/guest.vmx)"
  - 'Failed to start vmgahp server'
  - 'VMGAHP_ERR_JOBCLASSAD_NO_VM_MEMORY_PARAM'
  - 'VMGAHP_ERR_JOBCLASSAD_MISMATCHED_HARDWARE_VT'
  - 'VMGAHP_ERR_JOBCLASSAD_KVM_NO_DISK_PARAM'
  - 'VMGAHP_ERR_JOBCLASSAD_XEN_MISMATCHED_CHECKPOINT'
relayed_signatures:
  - 'Failed to create a new VM'
explains:
  - job-start-failed
  - executable-not-found-on-node
  - argument-list-too-long
  - exec-format-error
sources:
  - title: 'HTCondor v25.13.2, vm_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vm_proc.cpp
  - title: 'HTCondor V7_4_2, vm_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/vm_proc.cpp
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor V8_8_17, vm_gahp_server.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/vm_gahp_server.cpp
