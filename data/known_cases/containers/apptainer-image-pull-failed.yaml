id: apptainer-image-pull-failed
title: 'Apptainer could not fetch the job''s image'
area: containers
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  An image that is given as a URL, such as `docker://`, is downloaded and converted on the node, and that failed.
  Usually the name or tag is wrong, the repository is private, the node has no route to the server, or it ran out of
  scratch space. An OSG pilot also says this of an image file that did not reach the node.
fix:
  - >-
    For a `docker://` image, run `apptainer build <SIF file> docker://<image>` where your site allows builds, which also
    tests the name. Then set `container_image = <SIF file>`, so that nodes need no registry.
  - 'For another URL, check that you can download it. For a file, name it in `container_image`, which transfers it.'
  - 'Resubmit. It worked if the job keeps running.'
signatures:
  - 'Singularity test failed: ... Unable to handle ... uri'
  - 'Unable to download or build singularity image'
relayed_signatures:
  - 'FATAL: Unable to handle ... uri'
  - 'While making image from oci registry'
explains:
  - apptainer-test-failed
  - prepare-hook-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'Apptainer, actions.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/cmd/internal/cli/actions.go
  - title: 'Apptainer, pull.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/cmd/internal/cli/pull.go
  - title: 'osg-flock, prepare-hook'
    url: https://github.com/opensciencegrid/osg-flock/blob/ed35cb14f9/ospool-pilot/main/job/prepare-hook
