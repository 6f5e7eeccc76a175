id: job-held
title: The job was put on hold
area: hold
kind: symptom
actor: submitter
basis: inferred
cause: >-
  HTCondor stopped the job and keeps it in the queue until someone releases or removes it. The reason is stored with the
  job, and sites and workflow tools word their own. A shadow's exit status 112 only means "put this job on hold".
fix:
  - >-
    If no reason is shown, run `condor-kb why {job}` on the access point, or `condor_q {job} -af HoldReasonCode
    HoldReasonSubCode HoldReason`.
  - >-
    If the reason is empty or unclear, ask the admin for the job's lines in the `ShadowLog` on the access point and
    `StarterLog.slotN` on the execute node.
  - >-
    Mend the cause before `condor_release {job}`, or the job is held again.
signatures:
  - 'Job was held.'
  - 'Putting job 12.0 on hold'
  - 'Shadow pid 4242 for job 12.0 exited with status 112'
  - '(condor_SHADOW) pid 4242 EXITING WITH STATUS 112'
  - '(condor_SHADOW) EXITING WITH STATUS 112'
  - 'Job 12.0 going into Hold state (code ...)'
  - 'Job 12.0 put on hold'
  - 'Event: ULOG_JOB_HELD for ... Node'
  - 'HTCondor job 12 was held:'
  - 'with HTCondor Cluster ID 12 is held:'
  - 'Component 3 of map ... is held:'
  - 'ClusterId 12 held with HoldReason:'
explains:
  - shadow-connection-lost
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor V6_8_4, daemon_core_main.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core_main.C
  - title: 'Toil, htcondor.py'
    url: https://github.com/DataBiosphere/toil/blob/8593a3e155/src/toil/batchSystems/htcondor.py
  - title: 'snakemake-executor-plugin-htcondor, __init__.py'
    url: https://github.com/htcondor/snakemake-executor-plugin-htcondor/blob/1077e76dc4/snakemake_executor_plugin_htcondor/__init__.py
  - title: 'htmap, maps.py'
    url: https://github.com/htcondor/htmap/blob/bdc62df034/htmap/maps.py
  - title: 'genproductions, __init__.py'
    url: https://github.com/cms-sw/genproductions/blob/c57767c00f/bin/MadGraph5_aMCatNLO/PLUGIN/CMS_CLUSTER/__init__.py
