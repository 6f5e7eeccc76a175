id: job-token-expired
title: 'The bearer token has expired'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Access tokens are short-lived, and the program used one that has run out. In a job, it was usually copied at submit
  time or read once at the start, while HTCondor renews only the one under `$_CONDOR_CREDS`.
fix:
  - 'At a prompt, fetch a new one, for example with `htgettoken`.'
  - >-
    For a job, ask for a token with `use_oauth_services = <your site's service>`, and read the `.use` file in
    `$_CONDOR_CREDS` anew for each access. If it holds JSON, the token is its `access_token`; if a bare token, point
    `BEARER_TOKEN_FILE` at it. If that token is stale too, tell the admin.
  - 'Run the command or submit the job again. It worked if the access succeeds.'
stderr_signatures:
  - 'Failed to decode bearer token: ExpiredSignatureError'
  - 'ExpiredSignatureError: Signature has expired'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'DUNE FAQ, TokenRelatedMessages.md'
    url: https://github.com/DUNE/FAQ/blob/4230da07be/TokenRelatedMessages.md
  - title: 'Message texts in PyJWT'
