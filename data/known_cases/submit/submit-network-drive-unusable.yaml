id: submit-network-drive-unusable
title: 'A path in the submit file is on a Windows network drive that HTCondor cannot use'
area: submit
kind: cause
actor: submitter
basis: inferred
platforms:
  - windows
cause: >-
  condor_submit turns a mapped drive letter into its network path. It could not, or the drive is mapped under another
  user's name than yours.
fix:
  - 'Copy the job''s files to a local disk and submit from there, or map the drive as the user who submits.'
  - 'Remove the job if it was queued all the same, and submit again. It worked if the message is gone.'
signatures:
  - 'Currently Condor only supports network drives that are associated with'
  - 'Unable to get name of user associated with the following network path'
  - 'Unable to get universal name for path (err='
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
