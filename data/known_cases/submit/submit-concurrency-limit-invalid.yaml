id: submit-concurrency-limit-invalid
title: 'A name in concurrency_limits is not valid'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `concurrency_limits` is a list of names, each with an optional `:count`. A name may hold letters, digits and
  underscores, with one dot between a group and its member. A leading digit, a hyphen, quotes or a space beside the
  colon make it invalid.
details:
  - 'The entry is `{limit}`.'
fix:
  - 'Write the name as the site defines it, without quotes: `concurrency_limits = <name>:<count>`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Invalid concurrency limit ''{limit}'''
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
