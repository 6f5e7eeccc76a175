id: submit-attribute-refused
title: 'The schedd refused to set a job attribute'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submit or edit tried to set an attribute that the schedd protects, such as Owner, ClusterId or one that the site
  has made immutable, or its name or value is not valid. In "Failed to set", the final (13) means permission denied. A
  final (110) is no refusal: the connection to the schedd broke, so just submit again.
details:
  - 'The attribute is {attribute}.'
fix:
  - >-
    Remove the `+Attribute` or `MY.Attribute` line, or the edit, that the message names. To change a protected value,
    remove the job and submit it anew.
  - >-
    If you did not set it, ask the admin to look for SetAttribute in the SchedLog. It worked if the submit or edit is
    accepted.
signatures:
  - 'ERROR: Failed to set ... for job 12.0 (13)'
  - 'attempt to edit immutable attribute {attribute} in job 12.0'
  - 'attempt to edit secure attribute {attribute} in job 12.0. Failing!'
  - 'Unauthorized setting of protected attribute {attribute} denied'
  - 'of protected attribute denied, RealOwner='
  - 'got invalid attribute named ... for job 12.0'
  - 'received invalid attribute value ''...'' for job 12.0'
  - 'Update of ... attribute "{attribute}" is not allowed.'
  - 'Update of attribute "{attribute}" is not allowed.'
explains:
  - submit-failed
  - python-job-edit-failed
  - dag-node-submit-failed
  - qedit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, qedit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/qedit.cpp
  - title: 'HTCondor V8_4_12, qedit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_tools/qedit.cpp
