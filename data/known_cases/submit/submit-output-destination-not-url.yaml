id: submit-output-destination-not-url
title: 'output_destination is not a URL'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  `output_destination` sends all output to a URL through a transfer plugin, and this value is a plain path, stands in
  quotes, lacks `://` or has a character such as `_` before it. The job is queued with a warning.
fix:
  - 'For a directory on the access point, use `output_directory` instead.'
  - >-
    Write a URL as `<scheme>://...`, without quotes. In a token's name, write `.` for `_`:
    `<service>.<handle>+https://...`.
  - 'Remove the job and submit again. It worked if the warning is gone.'
signatures:
  - 'output_destination must be a URL, did you mean output_directory ?'
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor 7491a145f6, condor_url.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/condor_url.cpp
