id: submit-expression-invalid
title: 'An expression in the submit file does not parse'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The value shown is not a valid ClassAd expression. Common reasons are a string without double quotes in a `+Attribute`
  line, curly quotes, unbalanced parentheses, `=` in place of `==`, a trailing comment, or an empty `$(macro)`. A size
  with a unit that HTCondor does not know, such as "4 gigs", is also read as an expression.
fix:
  - >-
    Quote strings with plain double quotes: `+ProjectName = "my project"`. In Python, `-append` or a DAG's VARS (as
    `\"`), they go inside the outer quotes. Write a size as a number and KB, MB, GB or TB.
  - >-
    In `requirements`, compare with `==` and join with `&&`: `requirements = (OpSys == "LINUX") && (Arch == "X86_64")`.
  - >-
    If you did not write the faulty part, the configuration may add it: show the admin what `condor_config_val -dump
    APPEND_ DEFAULT_RANK JOB_DEFAULT_ SUBMIT_ATTRS` prints.
  - 'Put comments on lines of their own, then submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Parse error in expression:'
  - 'Parse error in expression: ... Error in submit file'
  - 'submit error: Submit:-1:Parse error in expression'
  - 'ERROR: Parse error in JOBSET expression:'
  - 'Failed to create job ad, errmsg=Submit:-1:Parse error in expression'
  - 'ERROR: retry_until=... is invalid, it must be an integer or boolean expression.'
  - 'ERROR: on_exit_remove=... is invalid, it must be a boolean expression.'
explains:
  - submit-failed
  - submit-syntax-error
  - dag-node-submit-failed
  - submit-python-description-rejected
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V7_8_8, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor 7491a145f6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/python-bindings/htcondor2/schedd.cpp
