id: policy-expression-undefined
title: A startd policy expression does not evaluate to true or false
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  A policy expression came out undefined or as an error for this slot and job. Usually it names an attribute that is
  misspelt, or that the job does not have yet, such as MemoryUsage. The startd exits if it is IS_OWNER; for the others
  it warns and does not act, though 8.0 and earlier may exit.
fix:
  - >-
    Show the expression with `condor_config_val -v <name in the message>` (`IS_OWNER` for `IsOwner`), check its syntax,
    and look up each attribute in the slot's and job's ads.
  - 'Guard attributes that can be missing, for example `(MemoryUsage =!= undefined && MemoryUsage > Memory)`.'
  - >-
    Run `condor_reconfig`, and `condor_on -startd` if the startd has exited. It worked if a job runs there without the
    message.
signatures:
  - 'Can''t evaluate ... in the context of following ads'
  - 'ERROR "Can''t evaluate PREEMPT"'
  - 'ERROR "Can''t evaluate SUSPEND"'
  - 'Can''t find WANT_SUSPEND in internal ClassAd'
  - 'ERROR "Can''t evaluate KILL"'
  - 'ERROR "Can''t evaluate CONTINUE"'
  - 'ERROR "Invalid evaluation of ... was marked as fatal"'
  - 'WARNING: EvalBool of PREEMPT resulted in ERROR or UNDEFINED'
  - 'WARNING: EvalBool of SUSPEND resulted in ERROR or UNDEFINED'
  - 'WARNING: EvalBool of WANT_HOLD resulted in ERROR or UNDEFINED'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'HTCondor V6_8_4, Resource.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_startd.V6/Resource.C
  - title: 'HTCondor 7491a145f6, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/Resource.cpp
