id: submit-attrs-value-unquoted
title: 'A value that the configuration adds to every job does not parse'
area: submit
kind: cause
actor: either
basis: reproduced
cause: >-
  `SUBMIT_ATTRS` names a setting whose value condor_submit copies into each job, and that value is not a valid ClassAd
  expression. Usually it is a string without double quotes. The job is queued without that attribute, and condor_submit
  says so only with `-debug`. The fault is in the configuration, not in the submit file.
fix:
  - >-
    Find the setting with `condor_config_val -v {attribute}`, and put its value in double quotes. Ask the admin if the
    file is not yours.
  - >-
    Submit again only if the job needs the attribute, after removing the first copy. No reconfig is needed. It worked if
    `condor_q -af {attribute}` shows the value for new jobs.
signatures:
  - 'could not insert SUBMIT_ATTR {attribute}. did you forget to quote a string value?'
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
