id: job-cmssw-input-unreadable
title: 'cmsRun could not open or read an input file'
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  An input of `cmsRun` was not available. The exception's additional information says why: a local file that was not
  transferred, a remote one with no copy on disk, a missing proxy, or a failing site.
fix:
  - 'For a `file:` input, add it to `transfer_input_files` and use its bare name.'
  - 'For a remote one, set `use_x509userproxy = true` and check the file with `xrdfs <redirector> stat <path>`.'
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
