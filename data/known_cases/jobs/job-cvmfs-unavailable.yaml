id: job-cvmfs-unavailable
title: 'The job cannot read a path under /cvmfs'
area: jobs
kind: cause
actor: either
basis: documented
cause: >-
  The node does not mount that CVMFS repository, the mount is broken, or the container does not show it. The path may
  also be wrong, or name a release for another operating system.
fix:
  - 'Check the path on a machine that has CVMFS.'
  - >-
    On the OSPool, add `HAS_CVMFS_<repository, with _ for dots and hyphens> =?= true` to `requirements`. If no node
    advertises that, the job stays idle.
  - 'In a container that you start yourself, bind `/cvmfs`. Otherwise give the admin the path, node and image.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: /cvmfs/sw.example.org/setup.sh: No such file or directory'
  - './job.sh: line 3: /cvmfs/sw.example.org/setup.sh: Transport endpoint is not connected'
  - './job.sh: line 3: /cvmfs/sw.example.org/setup.sh: Input/output error'
explains:
  - job-file-not-found
  - job-shared-file-system-broken
  - job-environment-script-missing
  - job-working-directory-missing
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2'
  - title: 'Message texts in glibc 2.36'
  - title: 'OSPool guides, requirements.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/specific_resources/requirements.md
  - title: 'OSPool pilot, advertise-base'
    url: https://github.com/opensciencegrid/osg-flock/blob/ed35cb14f9/ospool-pilot/main/pilot/advertise-base
