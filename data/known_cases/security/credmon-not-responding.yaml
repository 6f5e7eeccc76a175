id: credmon-not-responding
title: The credential monitor did not produce the job's credentials
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The credd, or the starter on an execute node, stored a Kerberos or OAuth credential and waited for the credmon to turn
  it into a usable ticket or token, but nothing appeared in time. A schedd that waits for Kerberos credentials at
  start-up exits after ten minutes. Usually the credmon is not running, cannot write to its credential folder, or cannot
  reach the KDC or token issuer.
fix:
  - >-
    On the machine of that daemon, check that `DAEMON_LIST` has `CREDMON_OAUTH` or `CREDMON_KRB`. If not, add it and run
    `condor_reconfig`.
  - >-
    Read the credmon's log and the CredLog in `condor_config_val LOG`, and mend what they report. Then `condor_on`
    starts any daemons that are down, and leaves running jobs alone.
  - >-
    Have the user renew the credential and submit again, or `condor_release {job}`. It worked if the job starts.
signatures:
  - 'The credmon did not process credentials within the timeout period'
  - 'CREDMON: FAILURE: credmon never created /var/lib/condor/cred/ada.cc after 20 seconds!'
  - 'CREDMON: failed to get pid of credmon'
  - 'CREDMON: credmon failed to produce file'
  - 'Timed out waiting for local credentials to be generated'
  - 'User credentials unavailable after 10 minutes'
explains:
  - submit-credential-store-failed
  - job-held
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, store_cred.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/store_cred.cpp
  - title: 'HTCondor V8_8_17, credmon_interface.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/credmon_interface.cpp
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, credd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_credd/credd.cpp
  - title: 'HTCondor v25.13.2, schedd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd_main.cpp
