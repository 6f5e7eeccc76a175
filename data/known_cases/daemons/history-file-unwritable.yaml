id: history-file-unwritable
title: A daemon cannot write the job history
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A finished job's ad could not be saved to HISTORY or PER_JOB_HISTORY_DIR (in a StartLog, STARTD_HISTORY or
  STARTD_PER_JOB_HISTORY_DIR). Usually the directory is gone or full, or the condor account may not write to it or to
  the file. A job that is not written to HISTORY is missing from condor_history. Recent versions exit when a per-job
  file cannot be written.
fix:
  - >-
    If the error is "Too many open files", the directory is not at fault: the daemon has run out of file descriptors.
    Raise `SCHEDD_MAX_FILE_DESCRIPTORS` (for a startd, `MAX_FILE_DESCRIPTORS`), which takes effect when it next starts.
  - >-
    Otherwise find those settings with `condor_config_val -expanded -dump HISTORY`, and check each place with `ls -ld`
    and `df -h`.
  - Create it, give it to the condor account or free space. Unset `PER_JOB_HISTORY_DIR` if nothing collects its files.
  - >-
    Run `condor_reconfig`, then `condor_on` if the daemon has exited. It worked if the next job finishes without this
    error.
signatures:
  - 'failed to write job class ad to history file'
  - 'Failed to write completed job class ad to HISTORY file'
  - 'opening per-job history file for job 12.0'
  - 'writing per-job history file for job 12.0'
relayed_signatures:
  - 'ERROR saving to history file'
explains:
  - daemon-fatal-error
  - daemon-exited
  - history-file-unreadable
sources:
  - title: 'HTCondor v25.13.2, classadHistory.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classadHistory.cpp
  - title: 'HTCondor V8_4_12, classadHistory.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/classadHistory.cpp
