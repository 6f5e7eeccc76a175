id: dag-argument-unknown
title: 'condor_dagman was started with an argument that it does not know'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  The `arguments` line of the DAG's `.condor.sub` file has a flag that this condor_dagman lacks, so it stopped before
  running any node. The file was edited by hand, or written by bindings or a workflow tool of another version.
fix:
  - 'Regenerate the file with the access point''s own tools: `condor_submit_dag -update_submit <DAG file>`.'
  - >-
    If a tool or the Python bindings write it, use a release that matches `condor_version`, or take the flag out of its
    settings.
  - 'It worked if the `.dagman.out` file shows nodes being submitted.'
signatures:
  - |-
    Unrecognized argument:
    Usage: condor_dagman
  - |-
    Error: Unknown flag '...' provided
    To view condor_dagman usage look at
explains:
  - dag-aborted
sources:
  - title: 'HTCondor V8_8_17, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dagman_utils.cpp
