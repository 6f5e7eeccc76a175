id: submit-environment-invalid
title: 'The environment line of the submit file is malformed'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `environment` must be a list of NAME=value pairs, separated by spaces, inside one pair of double quotes. It fails when
  a value has spaces that are not in single quotes, when a word has no `=` (such as `export`), or when quotes are not
  doubled. "Not compatible with V1 syntax" means that the job uses the old, unquoted form, which cannot hold a value
  with a semicolon or a line break.
fix:
  - 'Write it as `environment = "ONE=1 TWO=''a b''"`, with no spaces round `=`. Double a literal quote.'
  - 'If the message names CronJobParams or a setting that ends in `_ENVIRONMENT`, your file is fine: the admin must correct the configuration of the machine that printed it.'
  - 'If it names the "DAGMan manager", correct `-insert_env` or the DAG''s `ENV SET` line instead.'
  - 'To copy variables from your shell, use `getenv = <name>, <name>` (9.0 or later).'
  - 'Submit again. It worked if `condor_q -af Environment` shows the values.'
signatures:
  - 'The environment you specified was:'
  - 'ERROR: Missing ''='' after environment variable'
  - 'Expecting a double-quoted environment string (V2 format).'
  - 'Environment entry is not compatible with V1 syntax'
  - 'failed to insert environment into job ad'
explains:
  - submit-failed
  - submit-arguments-quoting
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor v25.13.2, env.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/env.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
