id: uid-domain-host-mismatch
title: The submit host's name is not in UID_DOMAIN, so the job runs as nobody
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  Both machines set the same UID_DOMAIN, but the access point's host name, as the execute machine sees it, does not end
  in that domain. Often reverse DNS is missing or gives a short name or an address. The job runs as nobody or a slot
  user, and may be denied its owner's files.
fix:
  - >-
    On the execute machine, mend DNS or /etc/hosts until `getent hosts <access point address>` gives a name within
    `condor_config_val UID_DOMAIN`. Slots already claimed keep the old name.
  - Or, if all access points are trusted and share accounts, set `TRUST_UID_DOMAIN = True` on the execute machines.
  - Run `condor_reconfig` and release held jobs. It worked if a job that runs `/usr/bin/id` prints its owner.
signatures:
  - 'the submitting host claims to be in our UidDomain'
  - 'yet its hostname (...) does not match'
  - 'correctly configure DNS to allow the reverse lookup, or you can enable TRUST_UID_DOMAIN'
sources:
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
