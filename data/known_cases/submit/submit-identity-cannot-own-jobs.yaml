id: submit-identity-cannot-own-jobs
title: 'The schedd sees you as condor or as an unmapped user, who cannot own jobs'
area: submit
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd would not create a user record for the name in the message, usually the one that you authenticated as.
  `condor` is the daemons' own identity, which you get by submitting as root or with the pool password or a daemon's
  token, often in containers. An anonymous or unmapped identity is refused too.
fix:
  - 'Submit as an ordinary user, not as root or condor. For a remote submit, use a token issued for that user.'
  - >-
    Check with `condor_ping -type schedd -verbose WRITE`, adding `-name <schedd>` for a remote one. If you are unmapped,
    ask the admin for a mapping.
  - 'After "SetEffectiveOwner" or "SetAttribute(Owner)", a service or `+Owner` chose the name: use an ordinary one.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Failed to create new User record for condor@example.org'
  - 'failed to create new User record for'
  - 'MakeUserRec with illegal identifiers'
  - 'The given user is not allowed to own jobs'
explains:
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor 7491a145f6, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_submit.V6/submit.cpp
