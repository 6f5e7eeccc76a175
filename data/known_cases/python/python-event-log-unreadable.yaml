id: python-event-log-unreadable
title: 'JobEventLog cannot open or read the job''s event log'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  "Not initialized" or "Could not initialize" usually means that the log is missing or unreadable: the path is wrong or
  relative to another directory, the job has no `log` line, or it went to a remote schedd. It also comes when too many
  logs are open at once. The other errors mean that the file is damaged, was overwritten, or is not an event log.
fix:
  - 'Pass the absolute path of the file on the job''s `log` line (`condor_q -af UserLog`), and open it only after the submit has returned.'
  - 'Give each run its own log, and do not truncate it or use it for `output`. `htcondor.enable_debug()` shows the reader''s error.'
  - 'If it says `Too many open files` or names inotify, keep fewer logs open at once.'
  - 'It worked if the program reads its events without the exception.'
signatures:
  - 'JobEventLog not initialized.'
  - 'Check the debug log, looking for ReadUserLog or FileModifiedTrigger.'
  - 'IOError: ULOG_RD_ERROR'
  - 'HTCondorIOError: ULOG_RD_ERROR'
  - 'HTCondorIOError: ULOG_MISSED_EVENT'
  - 'Unable to parse input stream into a HTCondor event.'
  - 'Could not initialize JobEventLog'
  - 'HTCondorException: Could not initialize JobEventLog'
  - 'HTCondorException: ULOG_RD_ERROR'
  - 'HTCondorException: ULOG_MISSED_EVENT'
sources:
  - title: 'HTCondor v23.9.6, JobEventLog.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/JobEventLog.cpp
  - title: 'HTCondor V9_0_17, JobEventLog.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/JobEventLog.cpp
  - title: 'HTCondor V8_8_17, JobEventLog.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/JobEventLog.cpp
  - title: 'HTCondor V8_8_17, file_modified_trigger.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_modified_trigger.cpp
  - title: 'HTCondor v25.13.2, htcondor2/job_event_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/job_event_log.cpp
  - title: 'HTCondor v23.9.6, event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/event.cpp
