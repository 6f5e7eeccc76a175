id: log-lock-contention
title: A daemon spends time waiting to lock its log
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  Processes that share one log file, usually the shadows of a busy access point, queue for its lock. The warning starts
  at 1% of their time; above 10% the admin is also sent email. On Windows every write takes the lock; elsewhere, by
  default, only a rotation does. A high debug level, or the log or LOCK on a slow or network disk, makes it worse.
fix:
  - >-
    Remove `D_FULLDEBUG` from `SHADOW_DEBUG` and `ALL_DEBUG`, and raise `MAX_SHADOW_LOG` so that the log rotates less
    often (for another daemon's log, use its own settings). Remove `LOCK_DEBUG_LOG_TO_APPEND = True` if it is set.
  - >-
    Put `LOG` and `LOCK` on a fast local disk.
  - >-
    Run `condor_reconfig`. Moving a directory needs a restart, which evicts an execute node's running jobs; those of an
    access point reconnect if it is back within their lease. It worked if the warning stops under the same load.
signatures:
  - 'of its time waiting for a lock to its log file'
  - 'This could indicate a scalability limit that could cause system stability problems'
sources:
  - title: 'HTCondor v25.13.2, daemon_keep_alive.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_keep_alive.cpp
  - title: 'HTCondor v25.13.2, dprintf_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf_config.cpp
