id: glidein-wrong-platform
title: 'The factory has no HTCondor tarball for the glidein''s worker node'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  A glidein picks an HTCondor tarball by operating system, architecture and version, and none fits this node, or it cannot tell
  what the node runs. This is common after a site upgrades its operating system. The glidein exits without joining the pool.
fix:
  - 'Find the node''s operating system and architecture at the top of the pilot''s `job.*.out`.'
  - 'Add a tarball built for that platform to the factory, and set `CONDOR_OS`, `CONDOR_ARCH` and `CONDOR_VERSION` for the entry.'
  - '"Autodetect not supported" means that `auto` does not work on this node: name the platform in its place.'
  - 'Reconfigure the factory. It worked if new glideins appear in `condor_status` on the user pool.'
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
