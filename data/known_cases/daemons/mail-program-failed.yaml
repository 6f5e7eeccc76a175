id: mail-program-failed
title: HTCondor cannot run the program that sends its email
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The program named by MAIL or SENDMAIL could not be started, so job notifications and messages to the admin are lost.
  Usually it is not installed, as on minimal systems and in containers.
fix:
  - >-
    If the log's previous line says "Failed to fork child", free memory or processes. For "Too many open files", raise
    `<DAEMON>_MAX_FILE_DESCRIPTORS`, which applies at the daemon's next start.
  - >-
    Otherwise install the program, or correct the path (`condor_config_val -v SENDMAIL MAIL`). `MAIL` is used only if
    `SENDMAIL` is a bare name, as by default, and is not found.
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
  - title: 'HTCondor v25.13.2, my_popen.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/my_popen.cpp
  - title: 'HTCondor V8_4_12, email.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/email.cpp
