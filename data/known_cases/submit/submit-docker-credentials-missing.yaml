id: submit-docker-credentials-missing
title: 'The job asks to send Docker credentials, and none were found'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  With `docker_send_credentials = true`, HTCondor takes your Docker login from `.docker/config.json` in your home
  directory. That file is missing or out of reach, or HOME is not set. With `max_idle` or `max_materialize` the schedd
  repeats the check with its own HOME, and pauses the cluster if that fails.
fix:
  - >-
    If the message is in the job log or the SchedLog, remove the paused cluster, and take out `max_idle` and
    `max_materialize`.
  - >-
    Otherwise run `docker login` on the access point, without `sudo`. For a public image, remove
    `docker_send_credentials` instead.
  - 'If it still says "Permission denied", `namei -l {path}` shows the folder whose owner or mode must be corrected.'
  - 'If condor_submit says "DOCKER_CONFIG directory is not defined", export HOME: that is the variable that is read.'
  - 'Submit again. It worked if `condor_q` lists the jobs.'
signatures:
  - 'ERROR: Cannot locate docker credentials file /home/ada/.docker/config.json:'
  - 'ERROR: DOCKER_CONFIG directory is not defined'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor 7491a145f6, qmgmt_factory.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/qmgmt_factory.cpp
