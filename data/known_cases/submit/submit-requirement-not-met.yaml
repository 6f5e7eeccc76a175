id: submit-requirement-not-met
title: 'A site rule (submit requirement) rejected the job'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The admin has set a policy, SUBMIT_REQUIREMENT_<name>, that every job must satisfy, and this job does not. Such rules
  usually demand a project or accounting group, or limit memory, CPUs, run time or the universe. "Evaluated to
  non-boolean" usually means that the rule reads an attribute that the job does not set. A rule that is set to warn
  gives the same words after "Committed job submission": then the jobs are queued.
details:
  - 'The rule is `SUBMIT_REQUIREMENT_{rule}`.'
fix:
  - >-
    Read the rule that the message names: `condor_config_val -schedd -dump SUBMIT_REQUIREMENT`.
  - >-
    Add or change the matching line in the submit file, such as `accounting_group`, `request_memory` or a `+Attribute =
    "value"` from the site's guide. After "failed to evaluate", ask the admin to check the rule and its reason.
  - >-
    Submit again, unless it was only a warning. If `max_idle` or `max_materialize` already made some jobs, submit only
    the other items. It worked if all the jobs are queued.
signatures:
  - 'Submit requirement {rule} not met.'
  - 'Submit requirement {rule} evaluated to non-boolean.'
  - 'Submit requirement {rule} failed to evaluate.'
  - 'Submit requirement reason {rule} failed to evaluate.'
explains:
  - submit-commit-failed
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, admins/submit-requirements.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/faq/admins/submit-requirements.rst
