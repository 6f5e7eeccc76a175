id: submit-line-unused
title: 'A line of the submit file was ignored: it is no submit command, or does not apply'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit made no use of the line; the job is still queued, without that setting. The name is misspelt, is a job
  attribute rather than a submit command, is a custom attribute without its `+`, or needs a newer version. A real command
  gets the same warning if it does not apply to this job. A variable that you defined and never used is harmless.
details:
  - 'The line is `{line}`.'
fix:
  - >-
    Check the spelling against the condor_submit manual, for example `request_cpus`, `request_memory` or
    `transfer_input_files`. If the warning suggests a name, use that.
  - >-
    If it is spelt right, add what it depends on: `require_gpus` and the `gpus_` commands need `request_gpus`, and
    `grid_resource` needs `universe = grid`.
  - >-
    Write a custom attribute as `+Name = "value"` or `MY.Name = "value"`. Use a `queue` variable as `$(<name>)`. Delete
    lines that you do not need; one that is not in your file may come from the command line or a DAG's `VARS`.
  - 'If the setting matters, remove the job and submit again. It worked if the warning is gone.'
signatures:
  - 'WARNING: the line ''{line}'' was unused by condor_submit. Is it a typo?'
  - 'was unused by condor_submit'
  - 'WARNING: the line ''{line}'' was unused by Submit object. Is it a typo?'
  - 'WARNING: the line ''{line}'' was unused by DAGMAN. Is it a typo?'
  - 'the Queue variable ''...'' was unused by'
  - 'is not a valid submit keyword, did you mean request_cpus?'
  - 'is not a valid submit keyword, did you mean request_gpus?'
  - 'request_gpu_memory is not a submit command, did you mean gpus_minimum_memory?'
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_submit.cpp
