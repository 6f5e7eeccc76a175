id: glidein-work-dir-unusable
title: 'A glidein has no usable work directory on the worker node'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The glidein's work directory does not exist, is not writable, or has less free space than `MIN_DISK_GBS`. The entry's
  `work_dir` does not suit the site, or the node's scratch disk is full. "Space on '/tmp'" is a separate check for 10 MB
  there, which `work_dir` does not change.
fix:
  - >-
    Ask the site to check the directory's space and permissions on the node. For `.`, the pilot's `job.*.out` gives the
    path after "Running in".
  - >-
    If it is the wrong place, or none was identified, set the entry's `work_dir` to the site's scratch area and
    reconfigure the factory.
  - 'It worked if new glideins from that site appear in `condor_status`.'
signatures:
  - |-
    Space on '...' not enough.
    At least 1024 MBs required, found 2048 KBs
  - 'At least 1024 MBs required, found 2048 KBs'
  - 'Cannot create word_dir'
  - 'Unable to identify Startup dir for the glidein'
  - 'Startup dir ''...'' ... does not exist'
explains:
  - glidein-validation-failed
sources:
  - title: 'GlideinWMS, glidein_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/glidein_startup.sh
  - title: 'GlideinWMS, validate_node.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/validate_node.sh
