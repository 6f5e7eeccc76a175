id: scitoken-file-missing
title: The client cannot open its SciToken file
area: security
kind: cause
actor: submitter
basis: inferred
versions: '8.9 and later'
cause: >-
  The client cannot open the file named by the setting `SCITOKENS_FILE` or by a grid job's `scitokens_file`. Usually the
  token was never fetched on this machine, or the path is wrong or unreadable. `File exists` means a symbolic link,
  which is refused. While that path is set, `BEARER_TOKEN_FILE` is not read.
fix:
  - >-
    Check the file with `ls -l {path}`.
  - >-
    Fetch a token into it (mode 600), or give the real file's path.
  - >-
    It worked if the message stops. Release any job that was held for it.
signatures:
  - 'Failed to open scitoken file ''/tmp/bt_u1000'''
explains:
  - scitoken-rejected
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
