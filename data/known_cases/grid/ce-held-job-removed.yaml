id: ce-held-job-removed
title: 'The CE removed a job that had been on hold for 24 hours, or that met a rule of the site''s'
area: grid
kind: symptom
actor: either
basis: inferred
cause: >-
  By default an HTCondor-CE removes any job that stays held for a day. That removal is only housekeeping; the fault is
  whatever put the job on hold. "input files missing" says nothing about files: it is the fallback wording when a rule
  that the site added or changed removed the job.
fix:
  - 'On the CE, run `condor_ce_history {job} -af LastHoldReason HoldReason`, or ask the CE''s admin for it.'
  - >-
    For "input files missing", the admin also reads the rule with `condor_ce_config_val SYSTEM_PERIODIC_REMOVE`.
  - >-
    Mend that fault and resubmit. It worked if the new job is neither held nor removed.
signatures:
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to being in the hold state for 24 hours'
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to input files missing'
explains:
  - job-removed
  - site-remove-policy
sources:
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
