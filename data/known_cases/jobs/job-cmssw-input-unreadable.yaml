id: job-cmssw-input-unreadable
title: "cmsRun could not open or read a file"
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The exception names the file and the reason. Usually it is an input: not transferred, not on disk at any site, refused
  without a proxy, damaged, or at a failing site.
fix:
  - 'For a local input, add it to `transfer_input_files`, and give `file:` with its path in the job.'
  - >-
    For a remote one, run `voms-proxy-init -voms cms` and set `use_x509userproxy = true`. If it still fails, try later
    or use another copy.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "An exception of category 'FileOpenError' occurred while"
  - |-
    An exception of category '...' occurred while
    Failed to open the file
  - "An exception of category 'FileReadError' occurred while"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'WMCore, CMSSWInputFallback.xml'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/test/python/WMCore_t/FwkJobReport_t/CMSSWInputFallback.xml
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
