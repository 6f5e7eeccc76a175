id: job-xrootd-not-authorised
title: "An XRootD or EOS server did not accept the job's credentials"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job had no proxy, token or Kerberos ticket that the server takes, or the credential has expired or gives no right
  to that path. "Could not load authentication handler" is different: the client could not load its own security
  library, and tried no credential.
fix:
  - 'If the handler could not be loaded, give the job a complete XRootD client, with its `libXrdSec` libraries.'
  - 'Try the same path from the access point with a fresh credential.'
  - >-
    Send it with the job: for a proxy, run `voms-proxy-init -voms <your VO>` and set `use_x509userproxy = true`. It must
    outlast the job's waiting and running.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - '[FATAL] Auth failed'
  - 'Auth failed: No protocols left to try'
  - '[ERROR] Server responded with an error: [3010] ... Permission denied'
explains:
  - job-cmssw-input-unreadable
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'xrootd, XrdClXRootDTransport.cc'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdCl/XrdClXRootDTransport.cc
  - title: 'xrootd, XProtocol.hh'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XProtocol/XProtocol.hh
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
