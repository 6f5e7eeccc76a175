id: arc-job-failed
title: 'An ARC CE reported that the job or its file staging failed'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The ARC CE took the job and then marked it as failed, did not say how it ended, or could not stage its files. The text
  after the colon is the site's own: often a batch system limit on time or memory, an output file that was never
  written, or a runtime environment that the site lacks. "Failed to open file" comes from the access point instead,
  which could not read an input or write an output.
fix:
  - 'Read that text, and check `transfer_output_files`, `arc_rte` and `arc_resources` in the submit file.'
  - 'If it is unclear, send the site the `GridJobId` from the event log.'
  - >-
    For "Failed to open file", check the job's input files and output folder on the access point.
  - >-
    After "File stage-out failed", `condor_release {job}` fetches the output again without rerunning the job. If the
    request was wrong, correct it and resubmit. It worked if the job terminates with its output.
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
