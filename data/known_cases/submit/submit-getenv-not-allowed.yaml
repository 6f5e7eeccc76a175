id: submit-getenv-not-allowed
title: 'The site does not allow getenv = true'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The admin has set SUBMIT_ALLOW_GETENV = false, so a job may not copy your whole environment. Workflow tools often add
  `getenv = true` themselves, and so did condor_submit_dag before 10.4.
fix:
  - >-
    Replace it with the variables that the job needs: `getenv = PATH, PYTHONPATH` (such a site accepts a list from
    10.5), or `environment = "<name>=<value>"`.
  - >-
    Better still, set up the software in the job's script or a container. For a workflow tool, turn off its getenv
    option.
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
