id: s3-url-signing-failed
title: 'The access point could not sign an s3:// URL'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The access point turns each `s3://` or `gs://` URL into a signed HTTPS one with your keys, and could not. A key file
  is not named, a key or token file cannot be read there, or the URL has the wrong form.
fix:
  - >-
    Set `aws_access_key_id_file` and `aws_secret_access_key_file` to files on the access point that you can read, each
    holding only the key.
  - >-
    Write the URL as `s3://<bucket>/<object>` (or `gs://`), with `aws_region` if needed. Use
    `s3://<host>/<bucket>/<object>` only for hosts other than Amazon's.
  - >-
    Resubmit. It worked if the job is not held again.
signatures:
  - 'an S3 URL must be of the form'
  - '[s3|gs]:// URLs require [s3|aws|gs]_access_key_id_file to be set.'
  - '[s3|gs]:// URLS require [s3|aws|gs]_secret_access_key_file to be set.'
  - 'Failure when signing URL ''s3://bucket/data.csv'': access key file not defined'
  - 'Failure when signing URL ''s3://bucket/data.csv'': unable to read from access key file'
  - 'Failure when signing URL ''s3://bucket/data.csv'': secret key file not defined'
  - 'Failure when signing URL ''s3://bucket/data.csv'': unable to read from secret key file'
relayed_signatures:
  - 'Failure when signing URL'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, AWSv4-utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/AWSv4-utils.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
