id: log-lock-contention
title: Daemons spend much of their time waiting to lock their log
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  Many processes, usually the shadows of a busy access point, share one log file and queue for its lock. It gets bad
  when the log or LOCK is on a slow or network disk, or the debug level is high.
fix:
  - >-
    Put `LOG` and `LOCK` on a fast local disk.
  - >-
    Remove `D_FULLDEBUG` from `SHADOW_DEBUG` and `ALL_DEBUG`, and raise `MAX_SHADOW_LOG` so that the log rotates less
    often.
  - >-
    Run `condor_reconfig`. Moving a directory needs a restart, after which an access point's running jobs reconnect if
    it is back within their lease. It worked if the warning stops under the same load.
signatures:
  - 'of its time waiting for a lock to its log file'
  - 'This could indicate a scalability limit that could cause system stability problems'
sources:
  - title: 'HTCondor v25.13.2, daemon_keep_alive.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_keep_alive.cpp
