id: submit-grid-resource-invalid
title: 'A grid universe job has no valid grid_resource'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A grid universe job needs a `grid_resource` line, without quotes, whose first word is a grid type that this version
  supports. The line is missing or incomplete, or the type is misspelt or has been removed, like gt2, gt5 and cream.
fix:
  - >-
    For an HTCondor-CE write `grid_resource = condor <CE host> <CE host>:9619`; for ARC, `grid_resource = arc <CE
    host>`; for EC2, `grid_resource = ec2 <service URL>`; for Slurm, `grid_resource = batch slurm`.
  - 'For a job in the local pool use `universe = vanilla`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'attribute not defined for grid universe job'
  - 'Invalid value ''...'' for grid type'
  - 'Must be one of: condor, batch, arc, ec2, gce, or azure'
  - 'ERROR: No resource identifier was found.'
  - 'EC2 grid jobs require a service URL'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
