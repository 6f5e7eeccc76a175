id: xrootd-token-plugin-skipped
title: 'An old XRootD client skipped the token plug-in'
area: harmless
kind: harmless
actor: submitter
basis: documented
cause: >-
  The experiment's software has an older XRootD than the system's token plug-in, so it tries other methods.
fix:
  - 'Do nothing if the file opens. Otherwise use an X.509 proxy, or a newer release of the software.'
stderr_signatures:
  - 'Plugin version SecClnt ... is incompatible with secztn'
sources:
  - title: 'DUNE FAQ, TokenRelatedMessages.md'
    url: https://github.com/DUNE/FAQ/blob/4230da07be/TokenRelatedMessages.md
