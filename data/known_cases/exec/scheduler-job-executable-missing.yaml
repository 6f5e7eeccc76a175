id: scheduler-job-executable-missing
title: 'The executable of a scheduler universe job, such as DAGMan, is missing'
area: exec
kind: cause
actor: either
basis: reproduced
cause: >-
  The schedd runs scheduler universe jobs itself, and the executable does not exist on the access point or is not
  executable by the job's owner. For a DAG this is the `condor_dagman` path written into the `.condor.sub` file, which
  goes stale when the DAG was prepared on another machine, in a container, or in a conda environment that the schedd
  cannot see.
fix:
  - >-
    On the schedd's machine run `ls -lL {path}` as the job's owner. If the file is there, give it execute permission
    with `chmod +x`; after "Permission denied", open its folders to that user. Then run `condor_release {job}`.
  - >-
    If a DAG's `condor_dagman` is not there, remove the held job and run `condor_submit_dag -update_submit <DAG file>`
    on the access point with that machine's own HTCondor first in `PATH`; `-dagman <path>` names the binary.
  - >-
    For another job, correct `executable` and resubmit. It worked if `condor_q` shows the job running; recent releases
    first wait `SCHEDULER_UNIVERSE_COOL_DOWN_DURATION` (300 seconds) before they start a released one.
signatures:
  - "File '{path}' is missing or not executable"
explains:
  - job-held
  - executable-permission-denied
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V7_4_2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
