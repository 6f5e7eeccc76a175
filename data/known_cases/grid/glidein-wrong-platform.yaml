id: glidein-wrong-platform
title: 'A glidein found no HTCondor tarball to use'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The factory has no tarball for the glidein's `CONDOR_VERSION`, `CONDOR_OS` and `CONDOR_ARCH` together, or `auto`
  cannot tell what the node runs. The site may have changed its operating system, or the version asked for is not on
  offer. The glidein exits without joining the pool.
fix:
  - 'Read the three values that follow "Cannot find a supported platform" in the pilot''s `job.*.err`.'
  - 'Add a tarball for them to the factory, or correct them in the entry or frontend that sets them.'
  - 'For "Autodetect not supported", name the node''s platform in place of `auto`.'
  - 'Reconfigure what you changed. It worked if new glideins appear in `condor_status` on the user pool.'
signatures:
  - 'Cannot find a supported platform'
  - 'Not a RHEL not Debian compatible system. Autodetect not supported'
  - 'Not a x86, ARM or PPC compatible system. Autodetect not supported'
explains:
  - glidein-validation-failed
sources:
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'GlideinWMS, frontend/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/frontend/troubleshooting.html
  - title: 'GlideinWMS, condor_platform_select.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/condor_platform_select.sh
