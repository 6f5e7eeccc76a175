id: condor-account-missing
title: 'HTCondor has no account to run as: no condor user, or a bad CONDOR_IDS'
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  Started as root, HTCondor needs an unprivileged account for its own files. Either there is no user named condor and
  CONDOR_IDS is unset, or CONDOR_IDS is malformed or names a uid that does not exist. This is usual after a tarball
  install or in a container, or when the account is in LDAP and that was not up at boot.
fix:
  - >-
    If the message quotes a value of `CONDOR_IDS`, remove that setting or give it the numeric ids of an existing account
    other than root: `CONDOR_IDS = <uid>.<gid>`. The environment variable overrides the configuration file.
  - >-
    Without `CONDOR_IDS`, an account named condor must exist. If it is in LDAP, wait until `getent passwd condor` shows
    it. Otherwise create it with `useradd -r condor`.
  - >-
    Give the `LOG`, `SPOOL`, `EXECUTE` and `LOCK` directories to that account.
  - >-
    Start HTCondor. It worked if `ps -o user,cmd -C condor_master` shows the master under that account.
signatures:
  - 'Can''t find "condor" in the password file and CONDOR_IDS not defined'
  - 'CONDOR_IDS not defined in condor_config or as an environment variable'
  - 'ERROR: badly formed value in CONDOR_IDS'
  - 'ERROR: the uid specified in CONDOR_IDS'
  - 'Please set CONDOR_IDS to the ''.'' seperated uid, gid pair'
sources:
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
