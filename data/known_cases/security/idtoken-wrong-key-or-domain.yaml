id: idtoken-wrong-key-or-domain
title: The IDTOKEN is from another trust domain or signing key
area: security
kind: cause
actor: admin
basis: reproduced
versions: '8.9 and later'
cause: >-
  A token works only on a server whose `TRUST_DOMAIN` equals its issuer and that holds the key it names. Usually the
  token is for another pool, this server lacks that key, or the trust domain changed with a rename or an upgrade.
  Skipping a token is normal if another one then succeeds.
fix:
  - >-
    Compare `iss` and `kid` in `condor_token_list` on the client with `condor_config_val TRUST_DOMAIN` and the files in
    `/etc/condor/passwords.d/` on the server.
  - >-
    Issue a token on the server with `condor_token_create -identity <user>@<domain>` (add `-key <name>` if it has no
    `POOL` key), and replace the old file unless another pool needs it. If the server's `TRUST_DOMAIN` changed, set it
    back to `iss` instead; tokens issued since then stop working.
  - >-
    Run `condor_reconfig` where anything changed. It worked if `condor_ping -verbose -name <schedd> -pool <collector>
    WRITE` shows IDTOKENS as the method (for a daemon, as root, `condor_ping -verbose -type collector
    ADVERTISE_MASTER`).
signatures:
  - 'Ignoring token as it is from trust domain ... (server trust domain is'
  - 'Ignoring token as it was signed with key ... (not known to the server)'
explains:
  - idtoken-not-found
sources:
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
