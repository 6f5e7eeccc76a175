id: container-runtime-matches-nothing
title: 'The job is idle because no slot offers its container runtime'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The job needs Docker or Apptainer (Singularity), and no machine advertises what it asks for. The runtime is not
  installed, has hung, or failed HTCondor's start-up test, as Docker does when the `condor` user is not in the `docker`
  group. `HasSIF` is also missing where the nodes have only Docker, or their Apptainer cannot run `.sif` files. HTCondor
  itself sets neither `HasApptainer` nor glideinWMS's `HAS_SINGULARITY`, even where Apptainer works.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The pool has {offered}.'
fix:
  - 'If the condition is one side of an `||` whose other side matches slots, its 0 is harmless: look for another.'
  - 'See what there is: `condor_status -af Machine HasDocker HasSingularity HasContainer HasSIF`.'
  - >-
    If the pool has only Apptainer, use `universe = container` with `container_image = docker://<image>` in place of the
    docker universe. If only `HasSIF` is missing, name a `docker://` image in place of the `.sif` file. In
    `requirements`, Apptainer is `HasSingularity`. Then resubmit.
  - >-
    Otherwise ask the admin to install or repair the runtime and then, on each node, to run `condor_restart -peaceful`,
    which waits for running jobs to end.
  - 'A job that needs no container can drop its image and `universe` lines, and be resubmitted.'
  - 'It worked if `condor_q -better-analyze` shows slots for that condition.'
signatures:
  - '[0] 0 TARGET.HasDocker'
  - '[0] 0 TARGET.HasContainer'
  - '[0] 0 TARGET.HasSIF'
  - '[0] 0 TARGET.HasDockerURL'
  - '[0] 0 TARGET.HasSingularity'
  - '[0] 0 HasSingularity'
  - '[0] 0 HAS_SINGULARITY'
  - 'TARGET.HasDocker 0 REMOVE'
probe_values: [clause, offered]
explains:
  - requirements-match-nothing
sources:
  - title: 'glideinWMS, singularity_setup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/singularity_setup.sh
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
