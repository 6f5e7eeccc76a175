id: glidein-proxy-shortens-lifetime
title: 'A glidein retires early because its proxy would expire first'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The pilot's proxy ends before the glidein would, so the glidein has shortened its own lifetime, and long jobs may no
  longer match it. It does so if the proxy is nearly over, or if `GLIDEIN_Ignore_X509_Duration` is false. Exactly
  86100 seconds left is what a pilot with a token and no proxy assumes. A little less suggests that an HTCondor on the
  way delegated the proxy, which by default cuts it to one day.
fix:
  - "If the pilot has no proxy, set `GLIDEIN_Ignore_X509_Duration` to `True` and reconfigure the factory or frontend that sets it."
  - "Otherwise check on the frontend that the pilot proxy outlasts the site's queue wait plus the glidein's run time."
  - >-
    If it does, ask the site to set `DELEGATE_JOB_GSI_CREDENTIALS_LIFETIME = 0` in the HTCondor pool behind its CE, and
    to run `condor_reconfig`. Delegated proxies then keep their whole lifetime.
  - "It worked if the `job.*.err` files of new pilots on the factory no longer have the message."
signatures:
  - 'Proxy not long lived enough (3600 s left), shortened retire time'
explains:
  - glidein-lifetime-too-short
sources:
  - title: 'GlideinWMS, condor_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/condor_startup.sh
  - title: 'OSG operations, install-gwms-factory.md'
    url: https://github.com/opensciencegrid/operations/blob/d673e70b53/docs/services/install-gwms-factory.md
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
