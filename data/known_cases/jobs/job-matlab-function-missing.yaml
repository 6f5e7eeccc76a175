id: job-matlab-function-missing
title: 'MATLAB cannot find a function in the job'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually the function is not on MATLAB's path in the job: its `.m` file was not transferred or compiled in, or the node
  lacks its toolbox. A misspelt name, an unset variable or an argument of the wrong type gives the same messages.
details:
  - 'The name is `{module}`.'
fix:
  - >-
    If it is your function, add its folder to `transfer_input_files` and call `addpath` on it. For compiled code, use
    `mcc -a <folder>` instead.
  - >-
    Check the spelling, that a variable is set, and the arguments' types: compiled code gets the job's arguments as text
    (`str2num` converts them).
  - "For a toolbox's function, ask the admin whether the nodes have it."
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
