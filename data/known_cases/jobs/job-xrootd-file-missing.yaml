id: job-xrootd-file-missing
title: 'An XRootD or EOS server does not have the file'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The server knows no such file. The path is wrong, or no site that is online has a copy on disk. "To write the file"
  means that no server would take it.
fix:
  - >-
    Check it with `xrdfs <server> stat <path>`. A full path needs two slashes after the server's name in a `root://`
    URL.
  - 'If the job was writing, check the folder instead, and ask whether this server takes writes there.'
  - 'If the data set is only on tape or at a site that is down, ask for a disk copy or use another redirector.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Server responded with an error: [3011] No servers are available to read the file'
  - 'Server responded with an error: [3011] No servers have the file'
  - 'Server responded with an error: [3011] ... No such file or directory'
explains:
  - job-cmssw-input-unreadable
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'xrootd, XrdCmsCluster.cc'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdCms/XrdCmsCluster.cc
  - title: 'xrootd, XrdCmsNode.cc'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdCms/XrdCmsNode.cc
  - title: 'xrootd, XrdClXRootDResponses.hh'
    url: https://github.com/xrootd/xrootd/blob/4ec63a24e0/src/XrdCl/XrdClXRootDResponses.hh
