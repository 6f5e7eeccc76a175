id: job-proxy-missing
title: 'The job has no X.509 proxy'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  A grid tool in the job found no usable proxy. The one in `/tmp` on the access point goes with the job only if the
  submit file says so.
fix:
  - 'Make a proxy with `voms-proxy-init -voms <your VO>`, valid for longer than the job waits and runs.'
  - >-
    Put `use_x509userproxy = true` in the submit file. If you submit to a remote schedd without spooling, copy the proxy
    to private storage that both share, and name it in `x509userproxy`. HTCondor sets `X509_USER_PROXY`, so do not set
    it in your script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "Couldn't find a valid proxy"
  - 'Could not find a valid proxy certificate file location'
explains:
  - job-xrootd-not-authorised
  - job-gfal-failed
  - job-rucio-not-authenticated
  - job-cmssw-input-unreadable
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in VOMS 2.1 and the Grid Community Toolkit'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
