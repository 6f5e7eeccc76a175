id: arc-job-failed
title: 'An ARC CE reported that the job or its file staging failed'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The ARC CE took the job and then marked it as failed or did not say how it ended, or its files could not be moved.
  After "ARC job failed:" comes the site's own reason, such as a batch system limit on time or memory. A failed stage-in
  or stage-out gives the transfer's error, as for an output file that was never written or a broken connection. "Failed
  to open file" there means that the access point could not read an input or write an output.
fix:
  - 'Read that text, and check `transfer_output_files`, `arc_rte` and `arc_resources` in the submit file.'
  - 'If it is unclear, send the site the `GridJobId` from the event log.'
  - >-
    For "Failed to open file", check the job's input files and output folder on the access point.
  - >-
    If the request was wrong or an output was never written, correct that and resubmit. Otherwise run `condor_release
    {job}`: after a failed stage-out of an `arc` job it only fetches the output again, and else it runs the job anew. It
    worked if the job terminates with its output.
signatures:
  - 'ARC job failed:'
  - 'ARC job failed for unknown reason'
  - 'Job exit information missing'
  - 'File stage-in failed:'
  - 'File stage-out failed:'
explains:
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcjob.cpp
  - title: 'HTCondor V8_8_17, nordugridjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/nordugridjob.cpp
  - title: 'HTCondor 7491a145f6, arcCommands.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/arc_gahp/arcCommands.cpp
