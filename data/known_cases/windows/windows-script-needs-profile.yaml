id: windows-script-needs-profile
title: 'A Windows script cannot read its settings because no user profile is loaded'
area: windows
kind: cause
actor: submitter
basis: documented
cause: >-
  Windows Scripting Host reads the user's part of the registry, and jobs run under a slot account whose profile is not
  loaded by default.
fix:
  - >-
    Add `load_profile = True` to the submit file. It is ignored together with `run_as_owner`.
  - >-
    Resubmit. It worked if the job's output no longer has the message.
relayed_signatures:
  - 'CScript Error: Loading your settings failed. (Access is denied.)'
explains:
  - job-exit-nonzero
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
