id: ce-held-job-removed
title: 'The CE removed a job that had been on hold for 24 hours'
area: grid
kind: symptom
actor: either
basis: inferred
cause: >-
  An HTCondor-CE removes any job that stays held for a day. The removal is only housekeeping; the fault is whatever put
  the job on hold. "input files missing" is only the default wording, which a removal rule that the site added gets too.
fix:
  - 'On the CE, run `condor_ce_history {job} -af LastHoldReason HoldReason`, or ask the CE''s admin for it.'
  - 'If the job was never held, the admin reads the rule with `condor_ce_config_val SYSTEM_PERIODIC_REMOVE`.'
  - 'Mend that fault and resubmit. It worked if the new job does not go on hold.'
signatures:
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to being in the hold state for 24 hours'
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to input files missing'
explains:
  - job-removed
  - site-remove-policy
sources:
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
