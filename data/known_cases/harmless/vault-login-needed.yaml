id: vault-login-needed
title: 'htgettoken waits for you to log in with a browser'
area: harmless
kind: harmless
actor: submitter
basis: documented
cause: >-
  At first use, and about once a month, the Vault server needs a login with your identity provider. The command waits
  two minutes for it, then gives up.
fix:
  - >-
    Open the link in any browser, choose your identity provider and log in. If the command has given up, run it again
    and use the new link. It worked if the command finishes without error.
signatures:
  - |-
    Attempting OIDC authentication with https://vault.example.org
    Complete the authentication at:
sources:
  - title: 'DUNE FAQ, TokenRelatedMessages.md'
    url: https://github.com/DUNE/FAQ/blob/4230da07be/TokenRelatedMessages.md
  - title: 'htgettoken, __init__.py'
    url: https://github.com/fermitools/htgettoken/blob/cd17775c56/htgettoken/__init__.py
