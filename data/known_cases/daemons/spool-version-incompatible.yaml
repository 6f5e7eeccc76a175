id: spool-version-incompatible
title: The spool was written by an HTCondor version that this one cannot read
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The spool_version file says that SPOOL is in a format this schedd does not support. HTCondor was downgraded, or an
  old binary is being started. "Written in spool version 0" comes from a shadow, and means instead that the file is
  missing or unreadable.
fix:
  - >-
    For "written in spool version 0", let the condor account read the file. If it is gone, `condor_restart -schedd`
    writes it again; running jobs reconnect if the schedd is back within their lease. Skip the other steps.
  - >-
    Check `condor_version` and `condor_config_val SCHEDD`, and install again the version that wrote the spool. Do not
    edit spool_version.
  - >-
    To change version anyway, let the queue empty under that version, then point `SPOOL` at a new directory.
  - >-
    Run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if the schedd stays
    up and `condor_q` answers.
signatures:
  - 'the SPOOL directory requires that I support spool version 1, but I only support 0'
  - 'the SPOOL directory is written in spool version 0, but I only support versions back to 1'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, spool_version.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spool_version.cpp
