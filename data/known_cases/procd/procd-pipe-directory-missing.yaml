id: procd-pipe-directory-missing
title: The directory that holds the ProcD's named pipes is missing
area: procd
kind: cause
actor: admin
basis: reproduced
cause: >-
  HTCondor daemons talk to the condor_procd through named pipes at PROCD_ADDRESS, by default in the RUN directory, which
  is LOCK unless it is set. That directory, or at least its pipes, is gone, so no job can start on this machine. Under
  /tmp, where condor_configure puts LOCK, a cleaner such as tmpwatch or systemd-tmpfiles probably deleted it; recent
  versions then exit, the master too. Under /var/run it is lost at a reboot.
fix:
  - >-
    On the machine that logged this, run `condor_config_val -v PROCD_ADDRESS RUN LOCK` and check whether that directory
    exists. If it does, read the ProcLog for why the pipes went, and skip the next step.
  - >-
    Create a local directory that nothing cleans, owned by the condor account, and point `LOCK` at it, for example `LOCK
    = /var/lock/condor`. If `RUN` or `PROCD_ADDRESS` is set separately, as the packages do with `RUN`, change that one,
    or create its directory again.
  - >-
    Restart HTCondor there with `systemctl restart condor`; a reconfig does not make new pipes. That evicts any running
    jobs on an execute node.
  - >-
    Idle jobs start by themselves, and those that were starting do once their lease ends. It worked if `procd_pipe`
    appears in the directory and the StartLog has no new mkfifo errors.
signatures:
  - 'mkfifo of /tmp/condor-lock.0.4471/procd_pipe.STARTD.5120.0 error: No such file or directory (2)'
  - 'mkfifo of ... error: No such file or directory (2)'
  - |-
    error opening watchdog pipe /tmp/condor-lock.0.4471/procd_pipe.watchdog: No such file or directory (2)
    unable to restart the ProcD after several tries
explains:
  - procd-communication-failed
  - procd-registration-failed
  - procd-start-failed
  - procd-not-running
  - procd-died
  - master-crashed-after-procd-died
sources:
  - title: 'HTCondor users list: Shadow exception! and Create_Process failed to register the job with the ProcD'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor V7_0_1, condor_configure'
    url: https://github.com/htcondor/htcondor/blob/V7_0_1/src/condor_scripts/condor_configure
  - title: 'HTCondor v25.13.2, condor_configure'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_configure
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, named_pipe_util.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_util.unix.cpp
