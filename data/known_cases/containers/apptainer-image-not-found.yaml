id: apptainer-image-not-found
title: 'The Apptainer (Singularity) image does not exist at that path on the node'
area: containers
kind: cause
actor: submitter
basis: inferred
cause: >-
  Apptainer could not open the image. The path in `container_image` or `+SingularityImage` is wrong or lacks its tag, it
  is a file on the access point that was not transferred, or the job's account may not enter its folder. For a `/cvmfs`
  path, the image may not be published yet, or CVMFS is not mounted on that node. A glidein also says "Unable to access"
  of a URL, unless it allows remote images.
fix:
  - >-
    Check the exact path, tag included, with `ls -ld` on the access point.
  - >-
    For a SIF file of your own, write `container_image = <SIF file>`, which transfers it, and do not set
    `transfer_container = false`.
  - >-
    If a `/cvmfs` image fails only on some nodes, ask their admin to run `cvmfs_config probe`.
  - >-
    Resubmit with the corrected path. It worked if the job keeps running.
signatures:
  - 'Singularity test failed: ... could not open image ... failed to retrieve path for'
  - 'ERROR Unable to access the Singularity image:'
relayed_signatures:
  - 'could not open image ...: failed to retrieve path for'
  - 'could not open image /home/ada/image.sif: ... no such file or directory'
explains:
  - apptainer-test-failed
  - job-wrapper-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'Apptainer, image.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/pkg/image/image.go
  - title: 'Apptainer, launcher_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/launch/launcher_linux.go
  - title: 'GlideinWMS, singularity_lib.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/singularity_lib.sh
