id: container-interactive-no-pty
title: 'An interactive container job cannot open a terminal on this node'
area: containers
kind: cause
actor: submitter
basis: documented
cause: >-
  The session of `condor_submit -i` or `condor_ssh_to_job` could not get a pseudo-terminal inside the Apptainer
  container. CHTC reports this for nodes that run CentOS 7.
fix:
  - >-
    If the node runs CentOS 7, add `requirements = (OpSysMajorVer > 7)` to the submit file, or join it with `&&` to the
    `requirements` that are there. Otherwise ask the admin why `/dev/ptmx` cannot be opened in the container.
  - >-
    Submit the job again and open the session as before. It worked if you get a shell prompt.
signatures:
  - 'Can''t open master pty Bad file descriptor'
relayed_signatures:
  - 'Can''t open master pty'
sources:
  - title: 'HTCondor v25.13.2, nsenter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/nsenter.cpp
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
