id: dag-config-files-conflict
title: 'More than one DAGMan configuration file is named'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  One run of DAGMan takes one configuration file. Different files are named by two CONFIG lines, in one DAG file or in
  several submitted together, or by a CONFIG line and `-config`. Two spellings of one path, such as with and without
  `./`, count as different files.
fix:
  - 'Put the settings in one file, and name only that one, in one place.'
  - 'Run `condor_submit_dag` again. It worked if a cluster number is printed.'
signatures:
  - 'Conflicting DAGMan config files specified:'
  - 'ERROR: Multiple (2) configuration files provided.'
sources:
  - title: 'HTCondor 7491a145f6, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/dagman_utils.cpp
