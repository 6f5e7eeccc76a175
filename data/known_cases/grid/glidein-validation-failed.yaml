id: glidein-validation-failed
title: 'A glidein failed a validation script'
area: grid
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  A glidein tests its worker node with scripts from the factory and the frontend before it starts HTCondor. The script
  that the message names failed, so the pilot waits and exits without running jobs. A periodic script can also fail
  later, after the glidein has joined the pool. Only that script's output says what the node lacks, such as CVMFS, a
  container runtime or CA certificates.
fix:
  - 'On the factory, read that script''s output in the pilot''s `job.*.err`, and run `cat_XMLResult.py` on its `job.*.out`.'
  - 'If the same node or site always fails, send the site that text. If all sites fail, look at the last change to the script.'
  - 'It worked if new glideins appear in `condor_status` on the user pool.'
signatures:
  - '=== Validation error in /tmp/glide_ab12/client/check.sh ==='
  - 'Glidein failed while running ... Keeping node busy until'
  - 'Glidein failed while running ... Terminating now'
  - 'Validation failed in main/check.sh.'
sources:
  - title: 'GlideinWMS, glidein_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/glidein_startup.sh
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
