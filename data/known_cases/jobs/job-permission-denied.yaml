id: job-permission-denied
title: 'The job may not use a file or folder'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The job may run as another user than you, or in a container, and can count on writing only in its scratch folder.
  Programs often keep a cache or settings under the home directory, or under `/` when there is none.
details:
  - 'It was refused `{path}`.'
fix:
  - >-
    If the path is a home directory, or a folder such as `.cache` or `.config`, put `export HOME=$PWD` early in the
    job's script. Java needs `-Duser.home=$PWD` instead.
  - 'Write results to a relative path and let HTCondor bring them back. Bring inputs with `transfer_input_files`.'
  - 'If the path is a program, run `chmod +x` on it in the script.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "PermissionError: [Errno 13] Permission denied: '{path}'"
  - "OSError: [Errno 13] Permission denied: '{path}'"
  - "IOError: [Errno 13] Permission denied: '{path}'"
  - "mkdir: cannot create directory '{path}': Permission denied"
  - "touch: cannot touch '{path}': Permission denied"
  - "cp: cannot create regular file '{path}': Permission denied"
  - |-
    Error in file(...) : cannot open the connection
    cannot open file '{path}': Permission denied
  - 'java.io.FileNotFoundException: {path} (Permission denied)'
  - 'SysError in <TFile::TFile>: file {path} can not be opened (Permission denied)'
  - 'SysError in <TFile::TFile>: file {path} can not be opened for reading (Permission denied)'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and coreutils 9.1'
  - title: 'CHTC guides, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
  - title: 'ROOT as kept in cppyy, TFile.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/io/io/src/TFile.cxx
