id: script-interpreter-invalid
title: 'The script''s #! line has Windows line endings or names a missing interpreter'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The script arrived, but the interpreter on its first line could not be found on the node. If the node has it, as
  with `/bin/bash`, the script has Windows (CRLF) line endings and an invisible carriage return is part of the
  name. Otherwise the interpreter is not installed at that path there, as with a Python from your home directory or a
  conda environment.
fix:
  - >-
    Run `head -1 <your script> | cat -v`. If the line ends in `^M`, run `dos2unix <your script>`.
  - >-
    Otherwise name an interpreter that every node has, such as `#!/bin/bash`, or bring it along with `container_image`.
    If the message names the site's job wrapper or hook, the admin must mend that script.
  - >-
    Run `condor_release {job}`, or resubmit if the submit file changed or the job was spooled. It worked if the job
    keeps running.
signatures:
  - 'invalid interpreter (/bin/bash) specified on first line of script'
  - 'invalid interpreter (...) specified on first line of script'
  - 'Failed to execute ''/home/ada/run.sh'' ... invalid interpreter'
  - 'child exec failed due to bad interpreter'
explains:
  - executable-not-found-on-node
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor V8_4_12, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'CHTC, dos-unix.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/dos-unix.md
