id: remote-history-refused
title: 'The schedd would not answer a remote history query'
area: submit
kind: cause
actor: either
basis: reproduced
cause: >-
  `condor_history -name` and `Schedd.history()` ask the daemon to read its history file for them. The admin has disabled
  that by setting `HISTORY_HELPER_MAX_CONCURRENCY` to 0 (the default is 50), too many queries are waiting, or the daemon
  could not start its helper.
fix:
  - 'Run `condor_history` on that machine, with `-local` for `-name`, or read the job''s event log.'
  - 'If queries are piling up, poll less often and add `-limit`.'
  - >-
    Otherwise ask the admin to raise that setting and run `condor_reconfig`, or to read the daemon's log. A startd
    reads the setting only at a restart, which evicts its jobs. It worked if the query lists jobs.
signatures:
  - 'Remote history has been disabled on this schedd'
  - 'Remote history has been disabled on this startd'
  - 'Cowardly refusing to queue more than 1000 requests.'
  - 'Failed to launch history helper process'
explains:
  - python-bindings-error
sources:
  - title: 'HTCondor v25.13.2, history_queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/history_queue.cpp
  - title: 'HTCondor v25.13.2, history.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/history.cpp
  - title: 'HTCondor v25.13.2, global.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/global.rst
