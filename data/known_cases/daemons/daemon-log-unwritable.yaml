id: daemon-log-unwritable
title: A daemon cannot open or write its own log file
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A daemon exits, with status 44 or 4, when it cannot set up, lock or write its log. Usually the LOG directory does not
  exist, its disk is full, or it or the file belongs to another account, as after starting HTCondor once as root and
  once as a user. An ordinary user who starts condor_master with the system's configuration gets this too. When it is a
  starter or shadow, jobs fail on that machine.
fix:
  - >-
    On that daemon's machine, read `dprintf_failure.*` in `condor_config_val LOG`, if there is one, for the errno. Run
    `df -h`, `df -i` and `ls -ld` on the log's directory. If the file is a DAG's `.dagman.out` instead, its owner need
    only free space or quota there, or make it writable.
  - >-
    If that file or the message names a `MAX_<DAEMON>_LOG` setting, correct its value. If it says that a lock could not
    be had, move `LOCK` to a local disk; for errno 24, raise `<DAEMON>_MAX_FILE_DESCRIPTORS`.
  - >-
    Otherwise free space, or create the directory, and give it and its files to the account that HTCondor runs as
    (normally `chown -R condor:condor <LOG directory>`, if the directory is HTCondor's alone). Do the same for `LOCK`.
  - >-
    Start HTCondor (a system installation as root, with `systemctl start condor`). If the master is still up, run
    `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if the log has new
    lines.
signatures:
  - 'dprintf() had a fatal error in pid 4410'
  - 'dprintf hit fatal errors'
  - 'Could not open DebugFile "/var/log/condor/SchedLog"'
  - 'Can''t fflush debug log file'
  - 'had fatal error writing its log file'
  - '(pid 4410) exited with status 44'
  - 'Starter pid 7312 exited with status 44'
  - |-
    dprintf() had a fatal error in pid 4410
    Can't open "/var/log/condor/MasterLog"
relayed_signatures:
  - 'Cannot open log file ''/var/log/condor/MasterLog'''
  - 'Error writing debug log'
explains:
  - daemon-exited
  - daemon-fatal-error
  - starter-exited
  - shadow-exception
sources:
  - title: 'HTCondor v25.13.2, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v25.13.2, dprintf_setup.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf_setup.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, daemoncore-daemon-exit-codes.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/daemoncore-daemon-exit-codes.rst
  - title: 'HTCondor V8_8_17, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v25.13.2, dprintf_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf_config.cpp
