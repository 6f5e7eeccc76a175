id: windows-credd-missing
title: 'run_as_owner needs a credd that the machines can reach'
area: windows
kind: cause
actor: admin
basis: documented
cause: >-
  A Windows job with `run_as_owner = true` gets its owner's password from a `condor_credd`. `CREDD_HOST` is not set, the
  credd is not running, or the execute machines cannot authenticate to it. The job stays idle unless a machine's
  `LocalCredd` is spelt exactly like the submit machine's `CREDD_HOST`.
fix:
  - >-
    If the job does not need your own account, remove `run_as_owner` and resubmit.
  - >-
    Otherwise run a credd on one Windows machine, from the example `etc\condor_config.local.credd`. Set the same
    `CREDD_HOST` everywhere, and `STARTER_ALLOW_RUNAS_OWNER = True` on execute machines. Releases up to 10.0 also
    need `SEC_CLIENT_AUTHENTICATION_METHODS = NTSSPI, PASSWORD` everywhere.
  - >-
    Store the same pool password on each machine with `condor_store_cred add -c`, then run `condor_reconfig -all`. Up to
    23.0, first add your account to `ALLOW_CONFIG` there and reconfigure, or the password is refused.
  - >-
    It worked if `condor_status -af Name LocalCredd` shows the submit machine's `CREDD_HOST` for the Windows slots.
signatures:
  - 'run_as_owner requires a valid CREDD_HOST configuration macro'
  - 'Failed to contact credd'
  - '[4] 0 TARGET.LocalCredd'
  - '( TARGET.LocalCredd is ... ) 0 REMOVE'
explains:
  - windows-user-logon-failed
  - windows-password-not-stored
  - submit-failed
  - requirements-match-nothing
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/uids.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
  - title: 'HTCondor v23.0.10, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.0.10/src/condor_master.V6/master.cpp
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
