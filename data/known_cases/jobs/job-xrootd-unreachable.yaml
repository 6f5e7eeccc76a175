id: job-xrootd-unreachable
title: 'The job could not reach an XRootD or EOS server in time'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The server's name is wrong, the server is down or overloaded, or the node cannot connect to it. "Redirect limit" means
  that a redirector answered, but the servers it named may have refused the login or lacked the file.
fix:
  - >-
    For "Redirect limit", check that the job has a valid proxy or token, then try another redirector.
  - >-
    Try `xrdfs <server> stat <path>` from the access point. If that fails alike, correct the server's name or tell its
    owner.
  - >-
    If it fails only now and then, set `max_retries = 3` (the script must exit non-zero), and run fewer jobs at once
    with `max_materialize`.
  - >-
    If it always fails in jobs only, ask the admin whether the nodes may connect to that server.
  - >-
    Resubmit. It worked if the message is gone.
stderr_signatures:
  - 'Run: [ERROR] Operation expired'
  - 'Run: [FATAL] Connection error'
  - 'Run: [FATAL] Invalid address'
  - 'Run: [FATAL] Socket timeout'
  - '[FATAL] Redirect limit has been reached'
  - 'Error in <TNetXNGFile::Open>: [ERROR] Operation expired'
  - 'Error in <TNetXNGFile::Open>: [FATAL] Connection error'
  - 'OSError: ... [ERROR] Operation expired'
explains:
  - job-cmssw-input-unreadable
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'xrootd, XrdClStatus.cc'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdCl/XrdClStatus.cc
  - title: 'Messages from runs of xrdcp 5.5'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
