id: job-header-missing
title: 'The job compiles code, and a header or source file is not on the node'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The compiler could not find a file. Nodes often lack the development packages that the access point has, and a job
  has your own headers and sources only if they are transferred.
details:
  - 'The message is about `{path}`.'
fix:
  - >-
    If it says "cannot execute", a part of the compiler is missing instead. Put `export PATH=$PATH:/usr/bin` in the
    job's script. If that does not help, the node has no compiler for that language.
  - 'Compile before you submit and transfer the program, or use an image that has the library (`container_image`).'
  - 'If the file is your own, add it to `transfer_input_files`, and check its path or the `-I` folder.'
  - 'If it says "dependency file", "output file" or "for writing", create that file''s folder with `mkdir -p`.'
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - |-
    fatal error: {path}: No such file or directory
    compilation terminated.
explains:
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of gcc 12'
