id: dag-lost-track-of-node
title: 'A node''s job left the queue without DAGMan seeing it end'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  DAGMan was waiting for a job that the schedd no longer has, and the node log shows no end for it. The event was never
  written, usually because the disk or quota was full or the file system was away. DAGMan also gives up on a job that is
  still queued although it has read its end; the line before then says "located in queue but internally marked as
  exited".
details:
  - 'The node is {node}.'
fix:
  - >-
    See what became of the job with `condor_history <its cluster id> -limit 1`, and check free space where the
    `.nodes.log` file is. If `condor_q <its cluster id>` still lists it, remove it with `condor_rm`.
  - >-
    If the DAG has aborted, run the same `condor_submit_dag` command, without `-force`; the node runs again from the
    rescue DAG. It worked if the node completes.
signatures:
  - 'ERROR: DAGMan lost track of node {node} (ClusterId=12)'
  - 'Please resubmit DAG from produced rescue file.'
  - 'ERROR: DAGMan lost track of node'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, node.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/node.cpp
