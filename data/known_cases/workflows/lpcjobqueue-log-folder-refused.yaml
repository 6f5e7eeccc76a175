id: lpcjobqueue-log-folder-refused
title: 'The workers'' log folder is not one that the LPC schedd can write to'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The LPC schedd sees only some of your file systems. The path is compared as text, so a relative one is refused too.
fix:
  - >-
    Give `log_directory` as a full path under one of the paths that the message lists. It worked if the cluster starts.
signatures:
  - 'log_directory must be a subpath of one of ... or else the schedd cannot write our logs'
sources:
  - title: 'lpcjobqueue, cluster.py'
    url: https://github.com/CoffeaTeam/lpcjobqueue/blob/fadee7edd1/src/lpcjobqueue/cluster.py
