id: url-credential-missing
title: 'The token for a transfer URL was not delivered to the job'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A URL written as `<service>+https://...` makes the plugin read the token `<service>.use` from the job's credential
  folder, and it could not. Usually the submit file lacks `use_oauth_services`, or the name before `+` does not match
  the service and handle requested. A JSON token must be valid and on one line.
fix:
  - >-
    Add `use_oauth_services = <service>` with the same name as in the URL; a token with a handle is written
    `<service>.<handle>+https://...`. Check what is stored with `condor_store_cred query-oauth`. Remove a malformed
    token with `condor_store_cred delete-oauth -s <service>`, adding `-H <handle>` if it has one.
  - >-
    If the server needs no token, drop the name and the `+` from the URL.
  - >-
    Resubmit, and follow the login link if `condor_submit` prints one. It worked if the job is not held again.
signatures:
  - 'Unable to open credential file /srv/job/.condor_creds/store.use: No such file or directory (errno=2)'
  - 'files failure at ... using protocol ... Details: Unable to open credential file /srv/job/store.use'
  - 'Credential for ... requested by $_CONDOR_CREDS not set'
relayed_signatures:
  - 'Unable to parse token as JSON'
  - 'Failed to reopen credential file'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, multifile_curl_plugin.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
  - title: 'HTCondor v25.13.2, file-transfer.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/file-transfer.rst
