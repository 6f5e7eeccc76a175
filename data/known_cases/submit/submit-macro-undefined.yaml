id: submit-macro-undefined
title: 'A macro in the submit file is not defined, and expanded to nothing'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit replaces a macro that it does not know with nothing, and gives no warning. The name is usually misspelt,
  or its line, its `queue` variable or its VARS in the DAG is missing.
details:
  - '`{macro}` is not defined.'
  - 'Without it the file name became `{path}`, which does not exist.'
  - 'You probably meant `{meant}`.'
  - 'Node {sibling} has the same submit file, and gets `{variable}` from its VARS line. Node {node} does not.'
fix:
  - >-
    Correct `{macro}` in the submit file, or define it; an environment variable is `$ENV(<name>)`. `condor_submit
    -dry-run - <submit file>` shows the expanded values.
  - 'Remove the job if it is still queued, and resubmit. It worked if the job gets the whole name.'
exact_fix:
  - 'In the DAG file, correct the name on the VARS line of {node}, or add `VARS {node} {variable}="<value>"`.'
  - 'Resubmit. It worked if the job gets the whole name.'
probe_values: [macro, meant, path, node, sibling, variable]
explains:
  - input-file-missing
  - output-file-missing
  - initialdir-missing
  - job-file-not-found
  - job-arguments-missing
  - job-exit-nonzero
  - job-variable-not-set
sources:
  - title: 'HTCondor 7491a145f6, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/config.cpp
