id: submit-command-disabled
title: 'The site has disabled a command that the submit file uses'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The admin has marked this command as an error in the schedd's EXTENDED_SUBMIT_COMMANDS, so every job that uses it is
  refused.
fix:
  - >-
    Remove the line that the message names. The site's guide or `condor_submit -capabilities` may show what to use
    instead.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: ... has been disabled by the administrator.'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
