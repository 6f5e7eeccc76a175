id: drain-already-in-progress
title: The machine is already draining
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  A second drain request was refused because an earlier one has not been cancelled. A graceful drain waits for jobs to
  use their retirement time, and the machine stays Drained afterwards unless told to resume. The condor_defrag daemon
  may have started it.
fix:
  - 'See what it waits for with `condor_status -af Name State Activity Draining`.'
  - >-
    Wait, or cancel with `condor_drain -cancel <machine>`. Then, if needed, drain again with `-quick`, which evicts
    running jobs, or with `-resume-on-completion`.
  - 'It worked if the slots leave the Drained state, or the new request is accepted.'
signatures:
  - 'Draining already in progress'
sources:
  - title: 'HTCondor v25.13.2, ResMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResMgr.cpp
  - title: 'HTCondor v25.13.2, condor_drain.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/condor_drain.rst
