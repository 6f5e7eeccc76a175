id: jobsub-token-wrong-group
title: 'The token that jobsub found is unreadable, or for another group or role'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually `BEARER_TOKEN_FILE` names a token left from other work, or an invalid one. jobsub checks tokens that it
  fetches too.
fix:
  - >-
    Run `unset BEARER_TOKEN_FILE`, so that jobsub fetches its own. If the error stays, check `-G` and `--role`, and show
    the message to your experiment. It worked if the submit prints a job id.
signatures:
  - 'BEARER_TOKEN_FILE contains a token with the wrong group or role.'
  - 'Token stored in $BEARER_TOKEN_FILE is not in a readable format.'
  - 'Token does not have a list of wlcg.groups, as is expected.'
sources:
  - title: 'jobsub_lite, fake_ifdh.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/fake_ifdh.py
