id: job-file-system-read-only
title: 'The job tried to write to a read-only place'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Container images and CVMFS cannot be written to, and some sites mount home and project folders read-only on the nodes.
  The job's scratch folder should be writable: if not, tell the admin.
details:
  - 'It tried to write `{path}`.'
fix:
  - >-
    Write under `$_CONDOR_SCRATCH_DIR`; results come back from there with `should_transfer_files = YES`. For caches and
    settings, start the script with `export HOME=$_CONDOR_SCRATCH_DIR`.
  - 'If the job installs packages, build them into the image instead.'
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - "OSError: [Errno 30] Read-only file system: '{path}'"
  - "mkdir: cannot create directory '{path}': Read-only file system"
  - "cannot touch '{path}': Read-only file system"
  - "cannot create regular file '{path}': Read-only file system"
  - |-
    Error in file(...) : cannot open the connection
    cannot open file '{path}': Read-only file system
  - './job.sh: line 3: {path}: Read-only file system'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in glibc 2.36'
  - title: 'CHTC guides, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
