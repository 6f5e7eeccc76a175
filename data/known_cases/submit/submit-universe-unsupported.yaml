id: submit-universe-unsupported
title: 'The universe in the submit file is unknown or no longer supported'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  This HTCondor does not support the `universe` that the job asks for. The standard, pvm and globus universes have been
  removed, and some versions refuse mpi. An unknown name is misspelt, is followed by a comment, or is newer than this
  installation, as `container` is for 9.0 and earlier.
details:
  - 'The job asks for "{universe}".'
fix:
  - >-
    Use `universe = vanilla` in place of standard, and build without condor_compile. Use `parallel` for mpi, and `grid`
    with a `grid_resource` for globus. If your file has no such line, add one: the default is DEFAULT_UNIVERSE.
  - >-
    For an unknown name, check its spelling and move any comment to its own line. For docker or container, check
    `condor_version` and the site's guide; `remote_universe` takes neither.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: I don''t know about the ''{universe}'' universe.'
  - 'is not a supported universe.'
  - 'this installation of Condor does not support the Standard Universe'
  - 'mpi universe no longer suppported. Please use parallel universe.'
  - 'ERROR: Unknown universe of ''...'' specified'
  - 'Condor PVM support is not installed.'
  - 'ERROR: Unknown Remote_Universe of ''...'' specified'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V7_4_2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
