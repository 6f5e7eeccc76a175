id: submit-notify-user-not-an-address
title: 'notify_user is set to "never" or "false", which is taken for a user name'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `notify_user` is the address that mail goes to, not a switch. The job is queued, and any mail about it goes to a user
  of that name.
fix:
  - 'Delete the line. To get no mail, write `notification = Never`.'
  - 'It worked if the next submit prints no warning.'
signatures:
  - 'This means notification email will go to user'
  - 'If you do not want notification email, put "notification = never"'
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
