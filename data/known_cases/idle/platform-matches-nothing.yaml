id: platform-matches-nothing
title: 'The job is idle because no machine has the operating system or architecture it requires'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  No slot has an operating system, release or architecture that the job's requirements accept. The value is misspelt, or
  the pool lacks or has retired such machines. Or you set none, and `condor_submit` filled in the `Arch` and `OpSys` of
  the submit machine, which differ from the nodes'.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The pool has {offered}.'
  - 'It may be meant to say "{meant_value}".'
fix:
  - 'See what there is: `condor_status -af Arch OpSys OpSysAndVer OpSysMajorVer Microarch | sort | uniq -c`.'
  - >-
    Name values from that list, as in `requirements = (OpSys == "LINUX") && (Arch == "X86_64")`. The executable must be
    built for them.
  - 'For a retired release, drop the condition and use a `container_image` of that release.'
  - 'If the condition is only one side of an `||` whose other side matches slots, it is harmless: look for another.'
  - 'Resubmit, and remove the idle job. It worked if `condor_q` shows the new one running.'
exact_fix:
  - 'Write "{meant_value}" in `requirements`, with its quotes, or drop the condition.'
  - 'Remove the job and resubmit. It worked if `condor_q` shows the job running.'
signatures:
  - '[0] 0 TARGET.OpSys =='
  - '[0] 0 TARGET.Arch =='
  - '[0] 0 OpSys =='
  - '[0] 0 Arch =='
  - '[0] 0 OpSysAndVer'
  - '[0] 0 TARGET.OpSysAndVer'
  - '[0] 0 OpSysMajorVer'
  - '[0] 0 TARGET.OpSysMajorVer'
  - '( TARGET.OpSys == "..." ) 0 MODIFY TO'
  - '( TARGET.Arch == "..." ) 0 MODIFY TO'
probe_values: [clause, offered, meant_value]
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
