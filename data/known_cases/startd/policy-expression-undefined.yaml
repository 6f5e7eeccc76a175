id: policy-expression-undefined
title: A startd policy expression does not evaluate to true or false
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  A policy expression such as PREEMPT, SUSPEND or WANT_SUSPEND came out undefined or as an error for this slot and job.
  Usually it names an attribute that is misspelt, or that the job does not have yet, such as MemoryUsage. Old versions
  of the startd exit on this.
fix:
  - Show the expression with `condor_config_val -v PREEMPT` (or the name in the message), and look up each attribute in the ads that the StartLog prints after the error.
  - Guard attributes that can be missing, for example `(MemoryUsage =!= undefined && MemoryUsage > Memory)`.
  - Run `condor_reconfig`. It worked if a job runs there without the message.
signatures:
  - 'Can''t evaluate ... in the context of following ads'
  - 'ERROR "Can''t evaluate PREEMPT"'
  - 'ERROR "Can''t evaluate SUSPEND"'
  - 'Can''t find WANT_SUSPEND in internal ClassAd'
  - 'ERROR "Can''t evaluate KILL"'
  - 'ERROR "Can''t evaluate CONTINUE"'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'HTCondor V6_8_4, Resource.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_startd.V6/Resource.C
