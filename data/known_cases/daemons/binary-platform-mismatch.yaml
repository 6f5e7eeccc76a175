id: binary-platform-mismatch
title: HTCondor's own programs cannot load a library on this machine
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  Usually the HTCondor binaries were built for another or newer operating system, and need a glibc version or shared
  library that this machine does not have. This happens with a tarball or glidein for the wrong platform, after an
  operating system upgrade, or when LD_LIBRARY_PATH (as from conda) puts other libraries first.
fix:
  - >-
    If the message ends in `Permission denied`, only make that library and its folders readable. If it says `failed to
    map segment`, look for a low `ulimit -v` or a file system mounted `noexec`.
  - >-
    Otherwise run `ldd` on the program that failed and look for `not found`. Try again after `unset LD_LIBRARY_PATH`.
  - >-
    If a library or version is still not found, install the HTCondor build made for the system in /etc/os-release, with
    the package manager if you can. For glideins, configure a tarball for that platform. Do not replace glibc.
  - It worked if the program that failed now starts.
signatures:
  - 'condor_master: error while loading shared libraries'
  - 'condor_submit: error while loading shared libraries'
  - 'condor_status: error while loading shared libraries'
  - 'condor_q: error while loading shared libraries'
  - 'condor_starter: error while loading shared libraries'
relayed_signatures:
  - '/opt/condor/sbin/condor_master: /lib64/libc.so.6: version `GLIBC_2.28'' not found'
  - '/usr/sbin/condor_master: error while loading shared libraries: ...: cannot open shared object file'
  - '/lib64/libc.so.6: version `GLIBC_2.28'' not found (required by /usr/sbin/condor_master)'
  - 'condor_master: error while loading shared libraries: ...: cannot open shared object file'
  - 'condor_submit: error while loading shared libraries: ...: cannot open shared object file'
  - 'condor_q: error while loading shared libraries: ...: cannot open shared object file'
  - 'condor_status: error while loading shared libraries: ...: cannot open shared object file'
  - 'condor_version: error while loading shared libraries: ...: cannot open shared object file'
  - 'condor_config_val: error while loading shared libraries: ...: cannot open shared object file'
explains:
  - daemon-exited
  - starter-program-unusable
  - job-shared-library-missing
  - job-glibc-too-old
sources:
  - title: 'GlideinWMS manual, troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'GNU C Library, dl-catch.c'
    url: https://github.com/bminor/glibc/blob/04e750e75b/elf/dl-catch.c
  - title: 'GNU C Library, dl-load.c'
    url: https://github.com/bminor/glibc/blob/04e750e75b/elf/dl-load.c
