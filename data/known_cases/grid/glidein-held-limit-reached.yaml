id: glidein-held-limit-reached
title: 'A factory entry has too many held glideins and submits no more'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The factory stops submitting to an entry once its held glideins reach the entry's limit. They are held because the site's CE
  keeps refusing or losing them, often over a credential, a downtime or a changed queue name.
fix:
  - 'On the factory, list the reasons with `condor_q -g -hold`, and mend the commonest.'
  - 'Remove that entry''s held glideins with `condor_rm`; raising the limit would only hide the fault.'
  - 'It worked if the entry''s log shows new submissions and they stay out of hold.'
signatures:
  - 'has hit the limit for held glideins, cannot submit any more'
sources:
  - title: 'GlideinWMS, glideFactoryEntry.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/factory/glideFactoryEntry.py
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
