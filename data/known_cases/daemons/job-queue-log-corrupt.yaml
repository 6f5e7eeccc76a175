id: job-queue-log-corrupt
title: The job queue's transaction log is corrupt
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  job_queue.log holds a damaged or unfinished record,
  most often because its disk filled up or the machine lost power during a write.
  If no completed transaction follows, the schedd drops that record and all after it, with any jobs that they held, and
  runs on. Otherwise it exits at every start. In the NegotiatorLog the same message is about Accountantnew.log.
fix:
  - >-
    Check the disk with `df -h` and free space first. If the message ends in an errno, the file could not be read: look
    in `dmesg` for disk errors.
  - >-
    If the schedd runs, leave the file alone: it has been rewritten. If it will not start, keep it down with `condor_off
    -schedd`, and copy the file (`condor_config_val JOB_QUEUE_LOG`) somewhere safe.
  - >-
    Delete only the damaged line, while the schedd is off: the log prints it and the lines that follow. Do not delete
    the file, which is the whole queue.
  - >-
    Run `condor_on -schedd`; running jobs reconnect if their lease has not run out. It worked if `condor_q -allusers`
    answers; resubmit any jobs that are missing. For Accountantnew.log in `SPOOL`, take these steps with `-negotiator`
    in place of `-schedd`.
signatures:
  - 'Encountered corrupt log record'
  - 'Lines following corrupt log record'
  - 'occurred inside closed transaction, recovery failed'
  - 'failed recovering from corrupt log record'
  - 'transaction record 812 was bad (byte offset 50122)'
  - 'Detected unterminated log entry'
explains:
  - job-queue-load-failed
sources:
  - title: 'HTCondor v25.13.2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_log.cpp
  - title: 'HTCondor V7_4_2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/classad_log.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor-CE manual, logs.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/logs.md
