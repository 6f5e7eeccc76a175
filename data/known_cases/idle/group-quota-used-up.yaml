id: group-quota-used-up
title: 'The job is waiting because its accounting group has used up its quota'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The negotiator stopped matching because the job's accounting group is at its quota. That is normal in a busy pool. If
  slots stand idle, the group may not take surplus, the rest of its quota is too small for the job, or
  `accounting_group` is missing or misspelt. The NegotiatorLog also says "at or over quota" of a group that merely has
  no idle jobs.
details:
  - 'The group is {group}.'
  - 'Its quota is {most} cores, of which {used} are in use, and the job needs {amount}.'
fix:
  - >-
    Run `condor_userprio -quotas`, and check `condor_q {job} -af AccountingGroup`. If the group uses less than its quota
    and has no idle jobs, nothing is wrong.
  - >-
    Wait for the group's other jobs to end. If `accounting_group` is wrong, remove the job, correct it and resubmit.
  - >-
    To use idle slots, ask the admin to set `GROUP_ACCEPT_SURPLUS = True` or raise the quota on the central manager,
    then run `condor_reconfig`.
  - >-
    It worked if `condor_q {job}` shows the job running.
signatures:
  - 'Reason for last match failure: group quota exceeded'
  - 'Rejected 12.0 ...: group quota exceeded'
  - 'Group {group} - skipping, at or over quota'
  - 'Group {group} is using its quota 40 - halting negotiation'
probe_values: [group, most, used, amount]
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor V7_8_8, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, GroupEntry.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/GroupEntry.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
