id: job-shared-library-missing
title: 'A shared library that the program needs is missing on this machine'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  The loader could not find a library. The program was built on a different Linux release, or relies on libraries from
  your login environment (`LD_LIBRARY_PATH`, a module, conda) that a job does not get. If the message ends in
  "Permission denied", the library or its folder is closed to the account that the job runs as.
details:
  - 'The library is `{library}`.'
fix:
  - >-
    Run `ldd <program>` where it works, to see where `{library}` comes from; for Python or R, run it on the package's
    `.so` file. After "Permission denied", check that path with `namei -l`, and have its owner make it readable.
  - >-
    Add that file to `transfer_input_files` and put `export LD_LIBRARY_PATH=$PWD:$LD_LIBRARY_PATH` in the job's script.
    If it comes from a module or conda, set that up inside the script. Or run in an image that has it
    (`container_image`).
  - "If the program is one of HTCondor's own, the admin must install the build made for this operating system."
  - 'Resubmit. It worked if the `error` file no longer has the message.'
relayed_signatures:
  - 'error while loading shared libraries: {library}: cannot open shared object file'
stderr_signatures:
  - 'error while loading shared libraries: {library}: cannot open shared object file: No such file or directory'
  - 'ImportError: {library}: cannot open shared object file: No such file or directory'
  - 'OSError: {library}: cannot open shared object file: No such file or directory'
  - |-
    unable to load shared object
    {library}: cannot open shared object file: No such file or directory
  - '{library}: cannot open shared object file: No such file or directory'
explains:
  - job-command-not-found
sources:
  - title: 'Messages from runs of glibc 2.36, Python 3.11 and R 4.2'
