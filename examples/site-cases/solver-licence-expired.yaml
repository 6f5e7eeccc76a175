id: solver-licence-expired
title: The solver's licence on the execute node has expired
area: exec
actor: admin
cause: The site's wrapper checks the licence before it starts the job, and the node's copy has run out.
fix:
  - Renew `/opt/solver/licence.dat` on {host}.
  - Run `condor_release {job}`. It worked if `condor_q {job}` shows the job running.
signatures:
  - 'solver wrapper: licence for feature ... expired, refusing to start'
explains:
  - job-held
