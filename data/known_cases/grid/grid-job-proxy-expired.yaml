id: grid-job-proxy-expired
title: 'The X.509 proxy of a queued job has expired or is missing'
area: grid
kind: cause
actor: submitter
basis: documented
cause: >-
  The proxy of a grid or CE job ran out, or is about to, while the job waited or ran; or the file named by
  `x509userproxy` is deleted or unreadable. A proxy lasts 12 hours by default, and the copy delegated to a remote site
  at most a day unless it is refreshed. "Proxy almosted expired" means that such a refresh failed, so your own file may
  be valid. An older CE says "missing user proxy" when the job's ad describes no proxy at all.
fix:
  - >-
    Find the file with `condor_q {job} -af x509userproxy`, and check it with `voms-proxy-info -all -file <proxy file>`.
  - >-
    Renew it at the same path: `voms-proxy-init -voms <your VO> -valid <hours>:00 -out <proxy file>`. HTCondor forwards
    the new one by itself.
  - >-
    After "Proxy almosted expired" with a valid file, send the remote site the error on the GridmanagerLog line before
    it, `condor_job_refresh_proxy() failed`.
  - >-
    If the job names no proxy file, remove the job and add `use_x509userproxy = true` to the submit file.
  - >-
    Run `condor_release {job}` if the job is held, or resubmit if it was removed. It worked if the job goes on and this
    message does not come back.
signatures:
  - '(12.0) proxy is about to expire'
  - 'Proxy almosted expired, cancelling job'
  - 'due to expired user proxy'
  - 'due to missing user proxy'
  - 'Failed to get expiration time of proxy'
  - 'Failed to get identity of proxy'
  - 'Proxy file missing or corrupted'
  - 'proxy near expiration or invalid, delaying ping'
explains:
  - grid-job-failed
  - job-held
  - site-hold-policy
  - globus-gram-error
  - ce-held-job-removed
  - grid-job-status-unknown
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, proxymanager.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/proxymanager.cpp
  - title: 'HTCondor v25.13.2, condorjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorjob.cpp
  - title: 'HTCondor v25.13.2, arcresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcresource.cpp
  - title: 'HTCondor V8_8_17, globusjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/globusjob.cpp
  - title: 'HTCondor-CE v3.2.2, 01-ce-router-defaults.conf.in'
    url: https://github.com/htcondor/htcondor-ce/blob/v3.2.2/config/01-ce-router-defaults.conf.in
  - title: 'HTCondor V8_8_17, creamjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/creamjob.cpp
