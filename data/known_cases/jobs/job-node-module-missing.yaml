id: job-node-module-missing
title: "The job's Node.js cannot find a module"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Node.js looks for a package in `node_modules` beside the script and above it.
  Without a shared file system, a job has only what is transferred.
details:
  - 'The module is `{module}`.'
fix:
  - 'If it is your own file, add it or its subfolder to `transfer_input_files`, and load it by a relative path.'
  - >-
    For a package, add `node_modules` there, without a final slash. If your image has it installed globally, put `export
    NODE_PATH=$(npm root -g)` in the job's script; that serves `require`, and not `import`.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "Error: Cannot find module '{module}'"
  - "Error [ERR_MODULE_NOT_FOUND]: Cannot find package '{module}' imported from /srv/job.mjs"
  - "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '{module}' imported from /srv/job.mjs"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Node.js 20'
