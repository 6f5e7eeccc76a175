id: event-log-unwritable
title: "The job's event log cannot be written"
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The access point could not open or write the user log named by `log` in the submit file, or a DAG's `.nodes.log` (hold
  code 22). Its directory does not exist or was deleted after submission, you lack write permission, your quota is full,
  or an AFS or Kerberos token has expired. From 10.0 the job runs without that log, and "Failed to initialize user log"
  usually means that HTCondor could not switch to your account.
fix:
  - >-
    Find the file with `condor_q {job} -af UserLog DAGManNodesLog`, and check its folder with `ls -ld` and `quota -s`.
  - >-
    Create the folder with `mkdir -p`, restore write permission or free space. Or, if the job has yet to run, remove it
    and resubmit with `log` on a local disk.
  - >-
    If the folder is fine, ask the admin to check your account with `getent passwd`. If the message names the global
    `EVENT_LOG`, the admin must let the condor account write it.
  - >-
    Run `condor_release {job}` if the job is still held. It worked if new events appear in the log.
signatures:
  - 'Failed to initialize user log'
  - 'Failed to initialize user log to /home/ada/run/logs/job.log'
  - 'WriteUserLog::initialize: safe_open_wrapper("/home/ada/run/logs/job.log") failed - errno ...'
  - 'WriteUserLog::initialize: failed to open file'
  - 'Code 22 Subcode 0'
  - 'Unable to log ULOG_JOB_TERMINATED event'
  - 'Unable to log ULOG_JOB_EVICTED event'
  - 'Unable to log ULOG_JOB_HELD event for job 12.0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor V8_8_17, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, write_user_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/write_user_log.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor V7_8_8, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd.cpp
