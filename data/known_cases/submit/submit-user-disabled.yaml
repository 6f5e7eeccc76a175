id: submit-user-disabled
title: 'The user is disabled or not registered on this access point'
area: submit
kind: cause
actor: admin
basis: reproduced
cause: >-
  The schedd keeps a record for each user, and this one may not submit. Either an admin disabled the user, and any
  reason given follows the message, or the schedd takes jobs only from known users (ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY)
  and this one was never added.
fix:
  - 'Look at the record with `condor_qusers -long`, and settle whatever reason it gives. A submitter has to ask the admin.'
  - 'As admin, run `condor_qusers -enable {user}`, or `condor_qusers -add {user}` for a new user.'
  - 'Submit again; 23.9 may refuse once more. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: User ada@example.org is disabled'
  - 'rejecting attempt by disabled user ... to submit a job'
  - 'Use condor_qusers to add user before submitting jobs.'
  - 'NewCluster(): fail because no User record for'
explains:
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
