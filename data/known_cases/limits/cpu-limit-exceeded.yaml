id: cpu-limit-exceeded
title: 'The job used more CPU cores than it requested'
area: limits
kind: cause
actor: submitter
basis: inferred
cause: >-
  The site stops jobs whose measured CPU use is above `request_cpus`. Usually the program (Java, `make -j`, a process
  pool) started one thread for each core of the whole machine. HTCondor sets `OMP_NUM_THREADS` and similar variables to
  the slot's cores, unless the job has its own values. A reason that quotes `WANT_HOLD` shows the whole expression, so
  another part of it may have held the job.
details:
  - >-
    It requested {job.RequestCpus} cores and used {job.CpusUsage}.
fix:
  - >-
    Compare `condor_q {job} -af RequestCpus CpusUsage`; use `condor_history` if the job was removed.
  - >-
    If the use is within the request, check any other conditions that the reason quotes.
  - >-
    Tell the program how many threads to use, and pass no `OMP_NUM_THREADS` above the request. If it runs a process for
    each core, set that, `OPENBLAS_NUM_THREADS` and `MKL_NUM_THREADS` to 1. Resubmit.
  - >-
    Or ask for what it uses: `request_cpus = <cores>` for new jobs, or `condor_qedit {job} RequestCpus <cores>` and
    `condor_release {job}` for a held one.
  - >-
    It worked if `CpusUsage` stays at or below the request.
signatures:
  - 'CPU usage exceeded request_cpus'
  - 'The startd put this job on hold. (At preemption time, WANT_HOLD evaluated to true: ... CpusUsage'
  - 'Not retrying job due to CPU limit (using more CPU than Wall Clock)'
  - 'cpu consumption limit exceeded'
reason_keywords: [CPU cores, more cores, many cores, CPUs, CPU usage, request_cpus]
explains:
  - site-hold-policy
  - site-remove-policy
  - machine-hold-policy
  - job-removed
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'CRABServer, RetryJob.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/RetryJob.py
  - title: 'IceProd, condor.py'
    url: https://github.com/WIPACrepo/iceprod/blob/d142e63ae8/iceprod/server/plugins/condor.py
