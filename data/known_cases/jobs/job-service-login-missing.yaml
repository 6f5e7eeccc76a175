id: job-service-login-missing
title: 'The job is not logged in to an online service'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program has no key for a service such as S3, Weights & Biases or Hugging Face. Usually your key is under your home
  directory or in a variable of your login, and the job has neither. Hugging Face says "gated repo" also to a valid key
  whose account has not been given access.
fix:
  - 'For a gated repository, first ask for access on its page. For a public bucket, give `aws` `--no-sign-request`.'
  - >-
    Put the key in a file that only you can read, add it to `transfer_input_files`, and load it in the job's script, for
    example into `HF_TOKEN` or `WANDB_API_KEY`. Other users can see `arguments` and `environment`, so keep it out of
    them.
  - >-
    For S3, HTCondor can move the files itself: use `s3://` URLs with `aws_access_key_id_file` and
    `aws_secret_access_key_file`.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'NoCredentialsError: Unable to locate credentials'
  - 'fatal error: Unable to locate credentials'
  - 'No API key configured. Use `wandb login` to log in'
  - 'Cannot access gated repo for url'
  - 'api_key not configured (no-tty)'
explains:
  - job-download-refused
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in botocore, wandb 0.32 and huggingface_hub 2.8'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'wandb 0.16.6, wandb_login.py'
    url: https://github.com/wandb/wandb/blob/v0.16.6/wandb/sdk/wandb_login.py
