id: glidein-lifetime-too-short
title: The glidein's time limits leave it under ten minutes to take jobs
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  A glidein takes jobs until its retire time, and gives up if that comes to less than 600 seconds. The retire time is
  `GLIDEIN_Max_Walltime` less the shutdown grace and what fits of `GLIDEIN_Job_Max_Time`, or else `GLIDEIN_Retire_Time`.
  A proxy that expires soon can shorten it too.
fix:
  - >-
    Read the lines about the retire time in the pilot's `job.*.err` on the factory.
  - >-
    Raise the entry's `GLIDEIN_Max_Walltime`, or `GLIDEIN_Retire_Time` if it has none, in seconds and within the site's
    own limit. After `Proxy not long lived enough`, renew the pilot proxy for longer instead, or set
    `GLIDEIN_Ignore_X509_Duration` to `True` if there is no proxy.
  - >-
    Reconfigure the factory. It worked if new glideins appear in `condor_status` on the user pool.
signatures:
  - 'Retire time still too low (300), aborting'
explains:
  - glidein-validation-failed
sources:
  - title: 'GlideinWMS, condor_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/condor_startup.sh
