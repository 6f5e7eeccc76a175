id: signing-key-weak
title: 'A pool password or signing key is too short, or holds a zero byte'
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  `condor_check_password` tests the keys that sign tokens. Releases before 8.9.12 cut a key at its first zero byte, so
  such a key is shorter than its file, and newer releases read it differently. A short key can be guessed.
fix:
  - >-
    If the key is too short, or its effective size is under 12 bytes, store a longer one with `condor_store_cred -c add`
    (for another key than the pool's, `condor_store_cred add -f <key file>`) on each machine that has it, and issue new
    tokens: those signed with the old key stop working.
  - >-
    Otherwise `condor_check_password --truncate <key file>` cuts the key to its effective size. That makes tokens from
    before 8.9.12 valid again, but those signed with the whole key stop working.
  - It worked if a further run, without that flag, reports 0 keys with issues.
signatures:
  - 'Key is too short: 8 bytes'
  - 'HTCondor recommends passwords be longer than 12 characters'
  - 'Key will be silently truncated; effective size is 8 bytes'
sources:
  - title: 'HTCondor V9_0_17, condor_check_password'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_scripts/condor_check_password
