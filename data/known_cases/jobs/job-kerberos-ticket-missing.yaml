id: job-kerberos-ticket-missing
title: 'The job has no valid Kerberos ticket'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job had no Kerberos ticket, or an expired one. AFS, EOS and secure NFS need one. The ticket of your login reaches
  jobs only where the site passes it on.
fix:
  - 'Run `kinit` and check `klist` before you submit. Do not pass `KRB5CCNAME` to the job with `getenv`.'
  - >-
    Ask your site how jobs get and renew tickets. Or bring the files with `transfer_input_files` and
    `should_transfer_files = YES`, and open them by their bare names.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'klist: No credentials cache found'
  - 'kinit: Ticket expired'
  - 'OSError: [Errno 127] Key has expired'
  - './job.sh: line 3: {path}: Key has expired'
explains:
  - job-permission-denied
  - job-xrootd-not-authorised
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in MIT Kerberos 1.20 and glibc 2.36'
