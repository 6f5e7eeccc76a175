id: cloud-keys-unusable
title: 'The access keys of an EC2 job are missing or unreadable'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  An EC2 grid job needs two files, named by `ec2_access_key_id` and `ec2_secret_access_key`. One is not given (hold code
  37, subcode 1 or 2) or cannot be read, or the cloud rejected the keys in them (subcode 9). The commands take file
  names, not the keys themselves.
fix:
  - 'Put each key alone in a file that only you can read, and give the full paths in the submit file.'
  - 'Check in the cloud''s console that the key is active, and that `grid_resource` names the right service URL.'
  - >-
    Submit again, or run `condor_release {job}` if the job is held and only the files changed. It worked if `condor_q
    -grid` shows an instance for the job.
signatures:
  - 'Public key file not defined'
  - 'Private key file not defined'
  - 'Unable to read from accesskey file'
  - 'Unable to read from secretkey file'
  - 'Code 37 Subcode 9'
  - 'Code 37 Subcode 1'
  - 'Code 37 Subcode 2'
relayed_signatures:
  - |-
    Submitting job(s)
    ERROR: Failed to open public key file /home/ada/access.key
  - |-
    Submitting job(s)
    ERROR: Failed to open private key file /home/ada/secret.key
explains:
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, ec2job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/ec2job.cpp
  - title: 'HTCondor v25.13.2, amazonCommands.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ec2_gahp/amazonCommands.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
