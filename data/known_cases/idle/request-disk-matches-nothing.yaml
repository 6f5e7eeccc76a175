id: request-disk-matches-nothing
title: 'The job is idle because no slot has as much disk as it requests'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  No slot offers the scratch space in `request_disk`. The request is too large or has the wrong unit (a bare number is
  KiB), or the nodes' `EXECUTE` directory is on a small or nearly full partition. With no request set, it grows with the
  job's files. On partitionable slots the analysis may count only free disk, so a full pool can look the same.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'It asks for {request_disk} KiB.'
  - 'That is {wanted_size}.'
  - 'The largest slot that otherwise suits it has {largest} KiB, or {largest_size} ({largest_slot}).'
  - 'If the number was meant as bytes, write `request_disk = {from_bytes}`.'
fix:
  - >-
    Compare `condor_q {job} -af RequestDisk` with `condor_status -af TotalSlotDisk | sort -gu | tail -3`, in KiB. If a
    slot is large enough, wait for it to empty.
  - >-
    Or lower it to what the job needs with `condor_qedit {job} RequestDisk <KiB>`, and change `request_disk` in the
    submit file, where a unit such as GB is allowed. A `Disk` condition in your own `requirements` must be lowered
    there.
  - 'If the nodes show very little disk, ask the admin to free or move `EXECUTE`.'
  - 'It worked if `condor_q` shows the job running.'
exact_fix:
  - >-
    If the job can do with {largest_size} or less, lower the request with `condor_qedit {job} RequestDisk <KiB>`, and
    change `request_disk` in the submit file, where a unit such as GB is allowed. A `Disk` condition in your own
    `requirements` must be lowered there.
  - 'Otherwise ask the admin for a node with more room in `EXECUTE`.'
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - '[3] 0 TARGET.Disk >= RequestDisk'
  - '( TARGET.Disk >= 90000000 ) 0 MODIFY TO 800000'
  - '( TARGET.Disk >= 90000000 ) 0 REMOVE'
probe_values: [wanted_size, largest, largest_size, largest_slot, from_bytes, clause]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor V8_4_12, managing.tex'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/doc/user-man/managing.tex
