id: jobsub-token-wrong-group
title: 'The token that jobsub found is unreadable, or for another group or role'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  `BEARER_TOKEN_FILE` names a token left from other work, or a file that is no valid token, and jobsub uses it as it is.
fix:
  - >-
    Run `unset BEARER_TOKEN_FILE`, so that jobsub fetches its own. It worked if the submit prints a job id.
signatures:
  - 'BEARER_TOKEN_FILE contains a token with the wrong group or role.'
  - 'Token stored in $BEARER_TOKEN_FILE is not in a readable format.'
  - 'Token does not have a list of wlcg.groups, as is expected.'
sources:
  - title: 'jobsub_lite, fake_ifdh.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/fake_ifdh.py
