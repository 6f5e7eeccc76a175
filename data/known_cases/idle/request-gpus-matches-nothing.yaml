id: request-gpus-matches-nothing
title: 'The job is idle because no slot has the GPUs that it asks for'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  No slot offers the number of GPUs in `request_gpus` with the model, memory or capability that the job demands
  (`require_gpus`, `gpus_minimum_capability`, `gpus_minimum_memory`). The demand is too narrow, all such GPUs are in
  use, or the nodes do not advertise their GPUs at all. Current nodes do not advertise `CUDACapability` by default, so a
  condition on it matches none of them.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'It has `request_gpus = {job.RequestGPUs}`.'
  - 'Each GPU must meet `{job.RequireGPUs}`.'
  - 'The job sets {gpu_demand}.'
  - 'There are no GPUs at all in the {slots_without} that it could otherwise use.'
  - 'The most GPUs in one slot is {largest} ({largest_slot}).'
  - 'The pool has {offered}.'
fix:
  - "List the GPUs with `condor_status -gpus -compact` (old releases: `-constraint 'TotalGPUs > 0'`)."
  - >-
    If GPUs that suit the job are all in use, wait. On current nodes, replace a `CUDACapability` condition with
    `require_gpus = Capability >= <version>`.
  - >-
    Ask for fewer GPUs or relax the GPU conditions, and remove and resubmit the job. Some sites also need an opt-in line
    for shared GPUs.
  - >-
    If GPU nodes are not listed, ask the admin to check that `condor_gpu_discovery` finds the GPUs there. Older releases
    also need `use FEATURE : GPUs`. A change needs `condor_restart -peaceful`, which waits for running jobs.
  - 'It worked if `condor_q` shows the job running.'
exact_fix:
  - >-
    If the job can run without a GPU, take out `request_gpus` and resubmit. Otherwise ask the admin where the GPUs are:
    none is seen in the {slots_without}.
  - >-
    Ask for fewer GPUs or relax the GPU conditions, so that they fit {offered}, and resubmit. Current nodes do not
    advertise `CUDACapability`: test `Capability` in `require_gpus`.
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - '[7] 0 TARGET.GPUs >= RequestGPUs'
  - '[7] 0 countMatches(MY.RequireGPUs,TARGET.AvailableGPUs) >= RequestGPUs'
  - '[7] 0 countMatches(RequireGPUs,TARGET.AvailableGPUs) >= RequestGPUs'
  - '[0] 0 TARGET.CUDACapability'
  - '( TARGET.GPUs >= 1 ) 0 REMOVE'
probe_values: [clause, gpu_demand, slots_without, largest, largest_slot, offered]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor V8_8_17, submitting-a-job.rst'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/docs/users-manual/submitting-a-job.rst
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
  - title: 'HTCondor 7491a145f6, condor_gpu_discovery.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/condor_gpu_discovery.rst
