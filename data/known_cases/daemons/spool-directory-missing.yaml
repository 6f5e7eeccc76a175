id: spool-directory-missing
title: The SPOOL directory does not exist, so the schedd cannot open its job queue
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The schedd keeps job_queue.log in SPOOL and exits when it cannot create it; the negotiator does the same for its
  accounting log. SPOOL (or JOB_QUEUE_LOG) names a directory that does not exist: a typo, a disk that is not mounted, or
  a move that was not finished. Recent versions create SPOOL itself if they may, but not the directories above it.
fix:
  - >-
    Run `condor_config_val -v SPOOL JOB_QUEUE_LOG LOCAL_UNIV_EXECUTE`, and correct the one that the message names. If
    the old spool is elsewhere or unmounted, bring it back: a new directory means an empty queue.
  - >-
    Otherwise create it with `install -d -o condor -g condor -m 755 {dir}`. If it exists, the CCB message means that
    the condor account cannot create files there: check its owner and free space.
  - >-
    Run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if the daemon that
    logged this stays up and does not log it again.
signatures:
  - 'failed to open log /var/lib/condor/spool/job_queue.log, errno = 2'
  - 'failed to open log /var/lib/condor/spool/Accountantnew.log, errno = 2'
  - 'initLocalStarterDir(): mkdir(/var/lib/condor/spool/local_univ_execute) failed: No such file or directory (errno 2)'
  - 'No spool directory specified in config file'
  - 'CCB: Failed to open /var/lib/condor/spool/192.0.2.1-9618.ccb_reconnect: No such file or directory'
explains:
  - job-queue-load-failed
sources:
  - title: 'HTCondor v25.13.2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_log.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, ccb_server.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_server.cpp
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
