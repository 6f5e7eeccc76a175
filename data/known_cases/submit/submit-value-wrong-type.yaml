id: submit-value-wrong-type
title: 'A submit command has a value of the wrong kind'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The command shown needs a number, `true` or `false`, or one of a few keywords, and got something else, or a number out
  of range. Often the value is in quotes or is followed by a comment on the same line.
fix:
  - >-
    Write the bare number, `true`, `false` or keyword, without quotes, and move comments to their own lines. Keep to the
    range or form that the message states. If you set no `notification`, add it to override JOB_DEFAULT_NOTIFICATION.
  - >-
    Submit again; after "failed to create ClassAd for Job", only the items not yet queued. It worked if all the jobs are
    queued.
signatures:
  - 'is invalid, must eval to a boolean.'
  - 'is invalid, must eval to an integer.'
  - 'is invalid, must eval to a non-negative integer.'
  - 'Notification must be ''Never'', ''Always'', ''Complete'', or ''Error'''
  - 'is not valid for Image Size'
  - 'ERROR: invalid integer setting ... ='
  - 'use_scitokens error. Value should be true, false, or auto.'
  - 'cuda_version must be of the form ''x'' or ''x.y'''
  - 'is not valid for disk_usage. It must be >= 1'
  - 'ERROR: Image Size must be positive'
  - 'is invalid, must be ''warn'' or a boolean'
  - 'job_machine_attrs_history_length=7 is out of bounds'
relayed_signatures:
  - 'ERROR: invalid signal ...'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
