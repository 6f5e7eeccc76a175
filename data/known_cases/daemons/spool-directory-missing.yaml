id: spool-directory-missing
title: A daemon cannot create a file in SPOOL, usually because the directory does not exist
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  SPOOL, JOB_QUEUE_LOG or LOCAL_UNIV_EXECUTE leads into a directory that does not exist: a typo, a disk that is not
  mounted, or a move that was not finished. The schedd exits when it cannot create job_queue.log, the negotiator over
  its accounting log, and the collector over its CCB reconnect file. Recent versions create SPOOL itself if they may,
  but not the directories above it.
fix:
  - >-
    Run `condor_config_val -v SPOOL JOB_QUEUE_LOG LOCAL_UNIV_EXECUTE`, and correct the one that the message names. If
    the old spool is elsewhere or unmounted, bring it back: a new directory means an empty queue.
  - >-
    Otherwise create it with `install -d -o condor -g condor -m 755 {dir}`. If it exists, the CCB message means that the
    condor account cannot create files there: check its owner and free space.
  - >-
    Run `condor_on`, which starts the daemons that are down and leaves running jobs alone, and `condor_reconfig` if the
    schedd stayed up. It worked if the daemon that logged this stays up and does not log it again.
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
