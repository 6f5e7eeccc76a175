id: job-shared-library-missing
title: 'A shared library that the program needs is missing or too old on this machine'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  The loader could not find a library, or found a glibc older than the one the program was built against. The program
  was built on a newer or different Linux release, or relies on libraries from your login environment
  (`LD_LIBRARY_PATH`, a module, conda) that a job does not get.
fix:
  - >-
    Run `ldd PROGRAM` where it works to list what it needs.
  - >-
    Run the job in a container of the release it was built on (`container_image`), or rebuild it on the oldest release
    in the pool. Other libraries than glibc can go in `transfer_input_files`, with `export LD_LIBRARY_PATH=$PWD` in the
    script.
  - >-
    If the program is one of HTCondor's own, the admin must install the build made for this operating system.
  - >-
    Resubmit. It worked if the `error` file no longer has the message.
signatures: []
relayed_signatures:
  - 'error while loading shared libraries: ...: cannot open shared object file'
  - '/lib64/libc.so.6: version `GLIBC_2.34'' not found (required by ./solver)'
  - 'exec /opt/solver failed: a shared library is likely missing in the image'
explains:
  - job-command-not-found
sources:
  - title: 'GlideinWMS, troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'Apptainer, process_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/process_linux.go
