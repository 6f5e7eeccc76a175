id: cron-schedule-invalid
title: 'The job''s cron schedule is not valid'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  One of `cron_minute`, `cron_hour`, `cron_day_of_month`, `cron_month` or `cron_day_of_week` is invalid, so the schedd
  held the job (code 25), or an older `condor_submit` refused it. They take numbers, `*`, ranges, lists and steps, but
  no names such as `Mon`, backward ranges or steps of 0.
fix:
  - >-
    Correct the field: days of the week are 0 to 7 (both Sunday), and months 1 to 12. Write the hours `22-4` as
    `22-23,0-4`.
  - 'Resubmit. It worked if the job is not held and starts at its next scheduled time.'
signatures:
  - "Invalid parameter value '...' for CronMinute"
  - "Invalid parameter value '...' for CronHour"
  - "Invalid parameter value '...' for CronDayOfWeek"
  - 'Code 25 Subcode 0'
  - "Invalid parameter value '...' for CronDayOfMonth"
  - "Invalid parameter value '...' for CronMonth"
relayed_signatures:
  - 'Invalid cron schedule parameters'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, condor_crontab.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_crontab.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
