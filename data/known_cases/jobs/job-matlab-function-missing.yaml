id: job-matlab-function-missing
title: 'MATLAB cannot find a function in the job'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The function is not on MATLAB's path in the job. Its `.m` file was not transferred or compiled in, or it belongs to a
  toolbox that the node lacks. A misspelt name, an unset variable or an argument of the wrong type gives the same
  messages.
details:
  - 'The name is `{module}`.'
fix:
  - >-
    Add the file or its folder to `transfer_input_files`, and call `addpath` on the folder. For compiled code, include
    it with `mcc -a <folder>`.
  - >-
    If it is MATLAB's own, check its spelling and its arguments' types: compiled code gets the job's arguments as text
    (`str2num` converts them). Then ask the admin whether the nodes have its toolbox.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "Undefined function or variable '{module}'"
  - "Undefined function '{module}' for input arguments of type"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'website, test_installation.md'
    url: https://github.com/fieldtrip/website/blob/a0f226edeb/workshop/toolkit2024/test_installation.md
  - title: 'website, emaillist_howtoask.md'
    url: https://github.com/fieldtrip/website/blob/a0f226edeb/faq/organization/emaillist_howtoask.md
  - title: 'CHTC guides, matlab-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/matlab-jobs.md
