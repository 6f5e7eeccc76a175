id: job-token-missing
title: 'The Pelican client in the job has no token'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job ran `pelican` or `stashcp` itself on a protected path. It found no token, and cannot ask you to log in.
fix:
  - >-
    Ask for a token with `use_oauth_services = <your site's service>`. The client looks for it in `$_CONDOR_CREDS`; to
    choose among several, name the `.use` file with `--token`.
  - >-
    Better, also let HTCondor move the file: put its `osdf://` URL in `transfer_input_files` or
    `transfer_output_remaps`.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Failure getting ...: ... failed to get token for transfer'
  - 'Failure putting ...: ... failed to get token for transfer'
explains:
  - job-pelican-failed
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'pelican, acquire_token.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/acquire_token.go
  - title: 'pelican, main.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/main.go
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
