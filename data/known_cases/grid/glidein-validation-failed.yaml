id: glidein-validation-failed
title: 'One of a glidein''s scripts failed'
area: grid
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  The script that the message names failed, and only its output says why. Usually it tests the worker node for
  something, such as CVMFS or a container runtime, and the pilot exits without running jobs. A periodic script can also
  fail later. `condor_startup.sh` is no test: it sets up and runs HTCondor itself.
fix:
  - >-
    On the factory, read that script's output in the pilot's `job.*.err`, and run `cat_XMLResult.py` on its `job.*.out`.
    For "See Condor logs", run `cat_MasterLog.py` on the `job.*.err`.
  - >-
    If the same node or site always fails, send the site that text. If all sites fail, look at the last change to the
    script.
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
