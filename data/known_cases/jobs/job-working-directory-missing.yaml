id: job-working-directory-missing
title: 'The job tried to change to a folder that the node does not have'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The script changes to a folder that is not on the node, usually one on the access point or your own computer. With
  file transfer, the job starts in a scratch folder that already holds its inputs. A folder that the script should have
  made or unpacked may also be missing, or have another name. "Can't cd" and R's message are the same for a folder that
  the job's user may not enter.
details:
  - 'The folder is `{path}`.'
fix:
  - >-
    If the folder is on the access point or your computer, remove the `cd` or `setwd`, list the files in
    `transfer_input_files`, and use them by their bare names.
  - 'If the folder is on a file system that only some nodes mount, ask your site which `requirements` select them.'
  - 'If the script makes or unpacks the folder, put `ls -l` before the `cd` and compare the names.'
  - 'If the name ends in `\r`, the script has Windows line endings: run `dos2unix <script>`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: cd: {path}: No such file or directory'
  - "cd: can't cd to {path}"
  - 'Error in setwd("{path}") : cannot change working directory'
  - |-
    Error in setwd(...) :
    cannot change working directory
explains:
  - job-file-not-found
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2, dash 0.5 and R 4.2'
  - title: 'CHTC guides, htc-job-file-transfer.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-job-file-transfer.md
