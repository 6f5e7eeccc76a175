id: job-queue-load-failed
title: The schedd could not open or rewrite its job queue log
area: daemons
kind: symptom
actor: admin
basis: inferred
cause: >-
  The schedd failed to load or rewrite job_queue.log, and exits, except that after "failed to rotate job queue log!"
  alone it goes on with the old file, which keeps growing. This line or the one before gives the reason: errno 2 is a
  missing SPOOL directory, 13 wrong ownership, 28 a full disk, 30 a read-only file system and 5 a disk error, or it
  reports a corrupt record. The negotiator does the same over its accounting log, Accountantnew.log in SPOOL.
fix:
  - >-
    Read the lines just above this one in the same log.
  - >-
    Check the directory of `condor_config_val JOB_QUEUE_LOG` with `ls -la` and `df -h`, and for errno 5 or 30 look in
    `dmesg` for disk errors. Do not delete the file.
  - >-
    Mend it and run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if
    `condor_q` answers (for the negotiator, `condor_userprio`) and no error follows the next "About to rotate ClassAd
    log".
signatures:
  - 'Failed to initialize job queue log!'
  - 'failed to rotate job queue log!'
  - 'Failed to write the modified job queue log to disk, so cannot continue'
  - 'Failed to rotate ClassAd log'
  - 'failed to open log /var/lib/condor/spool/job_queue.log, errno = 30'
  - 'write to /var/lib/condor/spool/job_queue.log failed, errno = 5'
  - 'Failed to initialize Accountant log!'
explains:
  - daemon-fatal-error
  - daemon-exited
  - schedd-unreachable
  - schedd-not-found
  - queue-connection-failed
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_log.cpp
  - title: 'HTCondor V7_4_2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/classad_log.cpp
  - title: 'HTCondor v25.13.2, Accountant.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/Accountant.cpp
