id: submit-credential-producer-unset
title: 'The Python bindings were asked to store a credential, and have no program to fetch one'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  `Credd.add_user_cred` or `add_user_service_cred` was called with no credential, so it looked for the program in
  SEC_CREDENTIAL_PRODUCER, and that setting is not defined here. Usually bindings from pip or in a container do not see
  the site's configuration, or the script was written for another site.
fix:
  - >-
    Compare `condor_config_val SEC_CREDENTIAL_PRODUCER` on the site's login node with
    `htcondor2.param.get("SEC_CREDENTIAL_PRODUCER")` in the script.
  - >-
    If only the login node has it, point `CONDOR_CONFIG` at the site's configuration or run the script there. If the
    site has no such program, remove the call or pass the credential itself.
  - 'It worked if the call returns without an exception.'
signatures:
  - 'No credential supplied but SEC_CREDENTIAL_PRODUCER not set.'
explains:
  - python-bindings-error
sources:
  - title: 'HTCondor 7491a145f6, _credd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_credd.py
