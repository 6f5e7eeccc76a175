id: request-memory-matches-nothing
title: 'The job is idle because no slot has as much memory as it requests'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  No slot offers the memory in `request_memory`. Often the unit is wrong (a bare number is MB), or the request is more
  than the largest node has. With no request set, older releases such as 24.0 use the job's measured usage, which can
  outgrow the pool after a first run. On partitionable slots the analysis may count only free memory, so a full pool can
  look the same.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'It asks for {request_memory} MB.'
  - 'That is {wanted_size}.'
  - 'The largest slot that otherwise suits it has {largest} MB in all ({largest_slot}).'
  - 'The number looks like bytes, but is read as MB: write `request_memory = {from_bytes}`.'
  - 'If the number was meant as KB, write `request_memory = {from_kilobytes}`.'
fix:
  - 'Compare `condor_q {job} -af RequestMemory` with `condor_status -af TotalSlotMemory | sort -nu | tail -3`, in MB.'
  - >-
    If the request is more than the job needs, lower it with `condor_qedit {job} RequestMemory <MB>`, and change
    `request_memory` in the submit file. A `Memory` condition in your own `requirements` must be lowered there.
  - 'If a slot is large enough, wait for it to empty. If none is, ask the admin how to reach high-memory nodes.'
  - 'It worked if `condor_q {job}` shows the job running.'
exact_fix:
  - >-
    If the job can do with {largest} MB or less, lower the request with `condor_qedit {job} RequestMemory <MB>`, and
    change `request_memory` in the submit file. A bare number is MB. A `Memory` condition in your own `requirements`
    must be lowered there.
  - >-
    Otherwise ask the admin how to reach larger machines. Waiting helps only in a pool that starts machines on demand.
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - '[5] 0 TARGET.Memory >= RequestMemory'
  - '[5] 0 TARGET.Memory >= 65536'
  - '( TARGET.Memory >= 65536 ) 0 MODIFY TO 8192'
  - '( TARGET.Memory >= 65536 ) 0 REMOVE'
probe_values: [wanted_size, largest, largest_slot, from_bytes, from_kilobytes, clause]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor V8_4_12, managing.tex'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/doc/user-man/managing.tex
