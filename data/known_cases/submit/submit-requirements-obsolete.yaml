id: submit-requirements-obsolete
title: 'The requirements line tests Memory or Disk, which is obsolete'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `requirements` expression refers to the machine's Memory or Disk. The job is queued, but this reserves nothing:
  without `request_memory` or `request_disk` the job gets only the default request, and may stay idle or be held for
  using more.
fix:
  - >-
    Remove the clause from `requirements` and state the need with `request_memory = <number>MB` and `request_disk =
    <number>GB`. If you wrote no such clause, ask the admin about `APPEND_REQUIREMENTS`.
  - 'Submit again only if the job requests too little; remove it first. It worked if the next submit does not warn.'
signatures:
  - 'Requirements expression refers to TARGET.Memory. This is obsolete.'
  - 'Requirements expression refers to TARGET.Disk. This is obsolete.'
  - 'and condor_submit will modify the Requirements expression as needed'
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
