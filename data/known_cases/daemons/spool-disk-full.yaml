id: spool-disk-full
title: The disk that holds the job queue is full
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A file in SPOOL could not be written because no space or quota is left. Spooled job files, checkpoints, history files
  or logs on the same partition have usually filled it. Over job_queue.log the schedd usually exits rather than lose
  jobs, as the negotiator does over Accountantnew.log; over a job's own spool directory it runs on. "Error writing spool
  version" is printed for any failed write, so check that the disk is in fact full.
fix:
  - >-
    Run `df -h` and `df -i` on the paths from `condor_config_val SPOOL JOB_QUEUE_LOG`, and `du` to find what is large.
    Never delete job_queue.log: it is the queue.
  - >-
    Errno 122 is a quota, which `df` does not show: check it with `quota -u condor`, and raise it or free space.
  - >-
    Free space: move rotated history files and old logs away. Once the schedd is back, `condor_rm` finished spooled jobs
    that nobody will fetch.
  - >-
    Limit `MAX_HISTORY_LOG`, or put `JOB_QUEUE_LOG` on a partition of its own, moving the file while HTCondor is
    stopped.
  - >-
    Run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if a new job is
    accepted and runs, and the error does not return.
signatures:
  - 'write to /var/lib/condor/spool/job_queue.log failed, errno = 28'
  - 'flush to /var/lib/condor/spool/job_queue.log failed, errno = 28'
  - 'fsync of /var/lib/condor/spool/job_queue.log failed, errno = 28'
  - 'write to /var/lib/condor/spool/Accountantnew.log failed, errno = 28'
  - 'Failed to write real job queue log: ... failed (errno 28)'
  - 'fflush inside a transaction failed, errno = 28'
  - 'Failed to create spool directory for job 12.0: mkdir(...): No space left on device (errno 28)'
  - 'Error writing spool version to'
  - 'write to /var/lib/condor/spool/job_queue.log failed, errno = 122'
explains:
  - job-queue-load-failed
  - job-queue-log-corrupt
sources:
  - title: 'HTCondor v25.13.2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_log.cpp
  - title: 'HTCondor v25.13.2, log_transaction.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/log_transaction.cpp
  - title: 'HTCondor V8_4_12, log_transaction.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/log_transaction.cpp
  - title: 'HTCondor V6_8_4, log_transaction.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_c++_util/log_transaction.C
  - title: 'HTCondor v25.13.2, spooled_job_files.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spooled_job_files.cpp
  - title: 'HTCondor v25.13.2, spool_version.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spool_version.cpp
