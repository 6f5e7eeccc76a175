id: signing-key-weak
title: 'A pool password or signing key is too short, or holds a zero byte'
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  `condor_check_password` tests the keys that sign tokens. A short key can be guessed. Releases before 8.9.12 cut a key
  at its first zero byte; newer ones sign with all of it.
fix:
  - >-
    For `Key is too short`, store a longer one with `condor_store_cred -c add` (for another key than the pool's,
    `condor_store_cred add -f <key file>`) on each machine that has it, and issue new tokens: the old ones stop working.
    It worked if a further check shows `OK`.
  - >-
    Leave a key with a zero byte alone, unless you use PASSWORD authentication, or machines or tokens from before
    8.9.12. Then replace it likewise, or, if its effective size is 12 bytes or more, run `condor_check_password
    --truncate <key file>` on each machine. Tokens signed with the whole key stop working.
signatures:
  - 'Key is too short: 8 bytes'
  - 'HTCondor recommends passwords be longer than 12 characters'
  - 'Key will be silently truncated; effective size is 8 bytes'
sources:
  - title: 'HTCondor V9_0_17, condor_check_password'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_scripts/condor_check_password
