id: ce-directories-not-owned
title: 'The CE will not start because condor does not own its log or lock directories'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  At start-up HTCondor-CE checks that its `LOG` and `LOCK` directories, and `user` inside each, belong to the condor account.
  One does not, often because it was re-created as root or the condor account's uid changed.
fix:
  - >-
    Run `chown condor:condor <directory>` for each directory that the message lists. If the uid changed, the files need
    it too: run `chown -R --from=<old uid> condor:condor <directory>` on those and on the CE's `SPOOL`.
  - >-
    Run `systemctl start condor-ce` (`condor-ce-collector` on a central collector). It worked if `condor_ce_status -any`
    lists the daemons.
signatures:
  - 'The following directories are not owned by the condor user'
sources:
  - title: 'HTCondor-CE, condor_ce_startup'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_startup
