id: job-git-cannot-log-in
title: 'ssh in the job has no key, or does not know the server'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job used ssh, perhaps through `scp`, `git` or `mpirun`. On the node it usually lacks your keys, your agent and
  your `known_hosts`, and has nobody to answer a question.
fix:
  - >-
    Fetch the code or data beforehand and list it in `transfer_input_files`, or use a public `https` address. Send
    results back with `transfer_output_files`.
  - 'With `mpirun`, keep to one machine: give it no hosts.'
  - >-
    Resubmit. It worked if the message is gone.
stderr_signatures:
  - 'Host key verification failed.'
  - 'git@git.example.org: Permission denied (publickey'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-working-directory-missing
  - job-file-not-found
sources:
  - title: 'RIFT, installation.rst'
    url: https://github.com/oshaughn/research-projects-RIT/blob/2ab3dfa4fa/docs/source/installation.rst
  - title: 'Message texts in OpenSSH 9.2'
