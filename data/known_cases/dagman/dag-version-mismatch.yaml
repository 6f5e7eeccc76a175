id: dag-version-mismatch
title: 'The DAG''s .condor.sub file comes from another HTCondor version'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `.condor.sub` file records the version that wrote it, and condor_dagman finds that version too old, newer than
  itself, or unreadable. HTCondor was upgraded since the file was made, or it came from Python bindings or a workflow
  tool of another version. A file that is only newer gets a warning, and the DAG runs unless DAGMAN_USE_STRICT is 3.
fix:
  - >-
    In Python, install bindings that match `condor_version`.
  - >-
    If DAGMan stopped at this message, regenerate the file with the access point's own tools: `condor_submit_dag
    -update_submit <DAG file>`. It worked if the `.dagman.out` file shows nodes being submitted.
signatures:
  - 'of this DAG''s HTCondor submit file ... is older than oldest permissible version'
  - 'is older than oldest permissible version'
  - 'of this DAG''s HTCondor submit file ... is invalid!'
  - 'is newer than condor_dagman version'
  - 'Submit file version indicates submit is too old.'
explains:
  - dag-aborted
  - dag-strict-warning-fatal
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor V8_8_17, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_main.cpp
