id: submit-as-root
title: 'Jobs cannot be submitted as root'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  HTCondor does not allow jobs owned by root, for security reasons. This is common in containers and CI, where the
  default user is root, and after `sudo`. Older versions also refuse a user whose primary group is 0. "Setting owner" is
  also refused when an ordinary user's job names root as its Owner.
fix:
  - >-
    Log in as an ordinary user and submit from a directory that this user can write. In a container, start the command
    with `docker exec -u <user>` or set `USER` in the image.
  - 'If you are not root, remove the `+Owner` line from the submit file.'
  - 'It worked if `id` shows a user and group other than 0 and the submit prints a cluster number.'
signatures:
  - 'Submitting jobs as user/group 0 (root) is not allowed for security reasons.'
  - 'Submitting jobs as user/group 0 (root)'
  - 'setting owner to "root" is not permitted'
  - 'Setting job owner to "root" is not permitted'
explains:
  - submit-failed
  - submit-attribute-refused
  - submit-cluster-refused
  - submit-commit-failed
sources:
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
