id: glidein-frontend-not-trusted
title: 'The glidein factory does not trust the frontend and skips its requests'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The factory drops a frontend's requests when their two configurations disagree, so no glideins are submitted. "Not in
  white list" concerns the frontend's `security_name`, "trusted source" and "ReqEncIdentity" its authenticated identity,
  and "no mapping" its credential's `security_class`. "Security class not in whitelist" comes from one entry, which
  admits only certain classes. With "could not decode", no identities were compared: the factory could not decrypt
  that field of the request.
fix:
  - 'Make the frontend''s `security_name` equal the `name` of its `<frontend>` element in the factory''s configuration.'
  - 'Make the frontend''s `my_identity`, that element''s `identity` and the identity that the factory''s collector really sees all the same. On a shared host, FS authentication may give another one.'
  - >-
    List each credential's `security_class` in that element, with a `username`. For "Security class not in whitelist",
    add the class to the entry's `<allow_frontends>` instead.
  - 'Reconfigure both. It worked if `condor_q -g` on the factory shows new glideins.'
signatures:
  - 'Client ... (secid: ...) not in white list. Skipping request'
  - 'is not coming from a trusted source; AuthenticatedIdentity'
  - 'provided invalid ReqEncIdentity'
  - 'No mapping for security class'
  - 'No username mapping for security class'
  - 'Security class not in whitelist, skipping request'
sources:
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'GlideinWMS, glideFactoryEntry.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/factory/glideFactoryEntry.py
  - title: 'GlideinWMS, glideFactoryInterface.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/factory/glideFactoryInterface.py
