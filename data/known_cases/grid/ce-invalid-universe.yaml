id: ce-invalid-universe
title: 'The CE refuses the job''s universe'
area: grid
kind: cause
actor: submitter
basis: documented
cause: >-
  An HTCondor-CE takes only vanilla, local and scheduler universe jobs, and holds any other. This happens when a grid universe
  job is submitted straight into the CE's own queue, or when `remote_universe` asks for another one.
fix:
  - >-
    On the CE host itself, submit with `universe = vanilla`.
  - >-
    From another access point, use `universe = grid` and `grid_resource = condor <CE host> <CE host>:9619`, without
    `remote_universe`.
  - >-
    Remove the held job and resubmit. It worked if the new job runs.
signatures:
  - 'HTCondor-CE held job due to invalid job universe'
  - 'put on hold by SYSTEM_PERIODIC_HOLD due to invalid job universe'
explains:
  - job-held
  - site-hold-policy
  - ce-held-job-removed
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
  - title: 'HTCondor-CE v3.2.2, 01-ce-router-defaults.conf.in'
    url: https://github.com/htcondor/htcondor-ce/blob/v3.2.2/config/01-ce-router-defaults.conf.in
