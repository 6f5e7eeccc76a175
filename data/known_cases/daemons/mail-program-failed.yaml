id: mail-program-failed
title: HTCondor cannot run the program that sends its email
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The program named by MAIL or SENDMAIL is not installed or cannot be run, as on minimal systems and in containers. Job
  notifications and messages to the admin are lost. Jobs are not affected.
fix:
  - >-
    Install the program that the message names, or correct the path. See the settings with `condor_config_val -v
    SENDMAIL MAIL`: `MAIL` is used only if `SENDMAIL` is a bare name, as by default, and is not found.
  - >-
    Run `condor_reconfig`. It worked if the next email arrives without this message. On an access point, try a job with
    `notification = Always`.
signatures:
  - 'Failed to launch mailer process'
  - 'Failed to access email program "/usr/bin/mail"'
  - 'EMAIL PROCESS: Could not exec mailer using'
explains:
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, email.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/email.cpp
  - title: 'HTCondor V8_4_12, email.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/email.cpp
