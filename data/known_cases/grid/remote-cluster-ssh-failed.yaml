id: remote-cluster-ssh-failed
title: 'condor_remote_cluster cannot log in to the cluster without a password'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  HTCondor reaches a remote cluster with the SSH key `~/.ssh/bosco_key.rsa`, and that login failed. The key is not in
  the remote `authorized_keys`, the remote home or `.ssh` is writable by others, the site demands a password or second
  factor, or the host cannot be reached. "Error copying remote key" comes earlier: your ordinary login failed, or
  `authorized_keys` could not be written.
fix:
  - >-
    Run `ssh -v -i ~/.ssh/bosco_key.rsa <user>@<cluster> true` to see whether it connects, and why it is refused. If it
    asks for the key's passphrase, that is in `~/.bosco/.pass`.
  - >-
    Add `~/.ssh/bosco_key.rsa.pub` in the way that the site requires. If it always asks for a second factor, ask its
    admins for a login meant for automation.
  - >-
    With the key in place, run `condor_remote_cluster --copy-ssh-key no --add <user>@<cluster> <batch system>`. It
    worked if `condor_remote_cluster --test <user>@<cluster>` passes.
signatures:
  - 'Passwordless ssh to ... is not working'
  - 'Password-less ssh to ... did NOT work, even after adding the ssh-keys'
  - 'Failed to run simple ssh on remote cluster'
  - 'Error copying remote key. Please make sure you password is correct'
explains:
  - gahp-start-failed
sources:
  - title: 'HTCondor v25.13.2, condor_remote_cluster'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_remote_cluster
  - title: 'HTCondor v25.13.2, remote_gahp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/remote_gahp
