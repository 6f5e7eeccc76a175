id: container-interpreter-missing
title: 'The container image lacks the interpreter or loader that the program names'
area: exec
kind: cause
actor: submitter
basis: inferred
cause: >-
  Apptainer tried to start the program and the kernel answered "No such file or directory", which Apptainer words as a
  missing shared library. What is missing is the interpreter on a script's `#!` line, or a binary's loader, as with a
  glibc program in an Alpine image. A script with Windows (CRLF) line endings fails the same way.
fix:
  - >-
    For a script, run `head -1 <your script> | cat -v`. If the line ends in `^M`, run `dos2unix <your script>`.
  - >-
    For a binary, `file <your program>` names its loader after "interpreter".
  - >-
    Look for the interpreter or loader with `apptainer exec <image> ls -lL <its path>`. If it is not there, name one
    that is, or use an image that has it.
  - >-
    Resubmit. It worked if the `error` file no longer has the message.
relayed_signatures:
  - 'exec /opt/solver failed: a shared library is likely missing in the image'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Apptainer, process_linux.go'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/runtime/engine/apptainer/process_linux.go
