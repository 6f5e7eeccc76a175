id: submit-container-port-missing
title: 'A container service has no port'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  Each name in `container_service_names` needs a command of its own that gives the port inside the container, and it is
  missing or not between 0 and 65535.
fix:
  - 'Add `{service}_container_port = <port>`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Requested container service ''{service}'' was not assigned a port, or the assigned port was not valid.'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
