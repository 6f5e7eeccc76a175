id: dag-script-cannot-start
title: 'DAGMan could not start a PRE or POST script'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The script on a SCRIPT line could not be executed on the access point. Usually it does not exist at that path, lacks
  execute permission, or has a bad `#!` line or Windows line endings; the line before in the `.dagman.out` file gives
  the reason. A relative path starts in the node's directory; PATH is not searched.
details:
  - 'The node is {node}.'
  - 'The script is `{script}`.'
fix:
  - >-
    Check the path with `ls -l` from the node's directory, and run `chmod u+x` on the script. Its first line must be
    `#!` and an interpreter that exists on the access point, with no Windows line ending.
  - >-
    Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`. It worked if the
    log says that the script "completed successfully".
signatures:
  - 'daemonCore->Create_Process() failed; PRE script of Job {node} failed'
  - 'daemonCore->Create_Process() failed; POST script of Job {node} failed'
  - 'Error: Failed to execute PRE for Node {node}'
  - 'Error: Failed to execute POST for Node {node}'
  - |-
    Create_Process: Cannot access specified executable "{script}": errno = ...
    Error: Failed to execute PRE for Node {node}
  - |-
    Create_Process: Cannot access specified executable "{script}": errno = ...
    Error: Failed to execute POST for Node {node}
explains:
  - dag-pre-script-failed
  - dag-post-script-failed
  - create-process-failed
sources:
  - title: 'HTCondor v25.13.2, scriptQ.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/scriptQ.cpp
  - title: 'HTCondor V8_8_17, scriptQ.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/scriptQ.cpp
