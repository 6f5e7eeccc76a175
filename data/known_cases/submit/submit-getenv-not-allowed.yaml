id: submit-getenv-not-allowed
title: 'The site does not allow getenv = true'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The admin has set SUBMIT_ALLOW_GETENV = false, so a job may not copy your whole environment. Before 10.5 any `getenv`
  line is refused, even a list or false. Workflow tools often add one themselves.
fix:
  - 'Replace the line with `environment = "<name>=<value>"`, or from 10.5 with a list: `getenv = PATH, PYTHONPATH`.'
  - >-
    For a workflow tool, turn off its getenv option. If `condor_submit_dag` adds the line (before 10.5, or with
    `DAGMAN_MANAGER_JOB_APPEND_GETENV = true`), edit its `.condor.sub` file likewise and give that to `condor_submit`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false'
  - 'getenv = true command not allowed'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v23.9.6, feature-versions-10-x.rst'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/docs/version-history/feature-versions-10-x.rst
