id: matching-slots-closed
title: 'The job is idle because the machines that fit it take no jobs at present'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  Their START policy is false whatever the job is. Usually they are draining, in use, failing a
  health check, or closed by the admin.
details:
  - '`{policy}` is not true on slots that suit job {job} ({refusing_slots}, such as {slot}).'
  - 'They have {offered}.'
fix:
  - 'If the machines are draining or in use, wait.'
  - >-
    Otherwise ask the admin to check `condor_config_val -v START` on {host}, and to run `condor_reconfig` after a
    change.
  - 'It worked if `condor_q {job}` shows the job running.'
probe_values: [policy, refusing_slots, offered]
explains:
  - machines-refuse-job
sources:
  - title: 'HTCondor 7491a145f6, Reqexp.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/Reqexp.cpp
