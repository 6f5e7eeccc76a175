id: submit-commands-conflict
title: 'The submit file has two commands that cannot be used together'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit refused the job because two of its commands set the same thing in different ways, such as
  `output_destination` and `output_directory`, or `arguments` and `arguments2`. The message names both.
fix:
  - >-
    Keep the one that you mean and delete the other. Of a pair such as `arguments` and `arguments2`, keep the plain
    name.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'You cannot use both output_destination and output_directory in the same submit file'
  - 'concurrency_limits and concurrency_limits_expr can''t be used together'
  - 'for maximal compatibility with different versions of Condor, then you must also specify'
  - 'you specified a value for both java_vm_args and java_vm_arguments'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
