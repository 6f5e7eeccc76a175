id: job-xrootd-not-authorised
title: 'The job could not authenticate to XRootD or EOS, or was refused'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually the job had no proxy, token or Kerberos ticket that the server takes, or it has expired or gives no right to
  that path. "Auth failed" also comes from a client that lacks CA certificates or its security libraries.
fix:
  - 'Try the path from the access point with a fresh credential. If refused, ask its owner for access.'
  - >-
    Send the credential with the job: for a proxy, run `voms-proxy-init -voms <your VO>` and set `use_x509userproxy =
    true`. It must outlast the job.
  - >-
    If only jobs still fail, give them a complete client, with its `libXrdSec` libraries, and point `X509_CERT_DIR` at
    the grid's CA certificates.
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
  - title: 'xrootd, XrdSecProtocolgsi.cc'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdSecgsi/XrdSecProtocolgsi.cc
  - title: 'xrootd, XProtocol.hh'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XProtocol/XProtocol.hh
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
