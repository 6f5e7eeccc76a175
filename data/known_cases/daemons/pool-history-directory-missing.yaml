id: pool-history-directory-missing
title: The collector exits because its pool history directory does not exist
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  With `KEEP_POOL_HISTORY = True` the collector writes usage statistics to `POOL_HISTORY_DIR`, by default `ViewHist`
  under `LOCAL_DIR`. It does not create that directory, and exits without it, so `condor_status` fails and no job is
  matched.
fix:
  - >-
    On the central manager, create it as root with `install -d -o condor -g condor -m 755 {path}`. If nobody reads the
    statistics, set `KEEP_POOL_HISTORY = False` instead.
  - >-
    Run `condor_on` there, which starts the daemons that are down and leaves running jobs alone. It worked if
    `condor_status -any` answers.
signatures:
  - 'POOL_HISTORY_DIR (/var/lib/condor/ViewHist) does not exist.'
explains:
  - daemon-fatal-error
  - daemon-exited
  - collector-unreachable
  - collector-update-failed
sources:
  - title: 'HTCondor v25.13.2, view_server.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/view_server.cpp
