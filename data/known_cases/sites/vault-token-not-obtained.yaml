id: vault-token-not-obtained
title: 'htgettoken could not get a token from the vault'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Submitting at Fermilab or IGWN needs a token from a Vault server. Your Kerberos ticket has expired, the browser login
  that is due at first use and about monthly was not completed, or you are not in the group or role that was asked for.
  A Vault server that cannot be reached gives the same errors.
fix:
  - >-
    Run `kinit`, then `htgettoken -v -a <vault server> -i <experiment>` (with `-r <role>` if you asked for one), and
    open the link that it prints.
  - >-
    If it cannot connect, check the server's name and try later. If it is refused, ask your experiment to check your
    membership. It worked if `htgettoken` ends without error.
signatures:
  - 'PermissionError: Failed attempting ''htgettoken'
  - 'htgettoken: Failure getting token from'
  - 'Polling for response took longer than 2 minutes'
  - 'htgettoken: Kerberos negotiate with https://vault.example.org failed'
explains:
  - submit-credential-producer-failed
  - submit-credential-store-failed
  - workflow-submit-failed
sources:
  - title: 'jobsub_lite, fake_ifdh.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/fake_ifdh.py
  - title: 'htgettoken, __init__.py'
    url: https://github.com/fermitools/htgettoken/blob/cd17775c56/htgettoken/__init__.py
  - title: 'DUNE FAQ, TokenRelatedMessages.md'
    url: https://github.com/DUNE/FAQ/blob/4230da07be/TokenRelatedMessages.md
