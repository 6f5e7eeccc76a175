id: submit-accounting-group-invalid
title: 'The accounting group or its user is not a valid name'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The value of `accounting_group` or `accounting_group_user` contains white space. Usually a comment follows it on the
  same line, or a project's title was given in place of its group name. Without `accounting_group_user` your login name
  is used, and is refused if it has a space.
fix:
  - 'Write the group''s name alone, as the site gives it, and move comments to their own lines.'
  - 'If the message shows your login name, set `accounting_group_user` to a name without spaces.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Invalid accounting_group: ...'
  - 'ERROR: Invalid accounting_group_user: ...'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor 7491a145f6, NegotiationUtils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/NegotiationUtils.cpp
