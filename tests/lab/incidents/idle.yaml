defaults:
  until: has_job 'LastRejMatchTime > 0'

idle-memory-too-large:
  case: request-memory-matches-nothing
  smoke: true
  job: request_memory = 200GB
  says: [RequestMemory = 204800, has 8192 MB]
  fix:
    condor_qedit 1.0 RequestMemory: condor_qedit 1.0 RequestMemory 8192

idle-memory-in-bytes:
  case: request-memory-matches-nothing
  job: request_memory = 2000000000
  says: [looks like bytes]
  fix:
    request_memory = 1908MB: submit_line 'request_memory = 1908MB'; resubmit

idle-disk-too-large:
  case: request-disk-matches-nothing
  job: request_disk = 900GB
  says: [That is 900 GB, TotalSlotDisk]
  never_says: [START]
  fix:
    condor_qedit 1.0 RequestDisk: condor_qedit 1.0 RequestDisk 102400

idle-too-many-cores:
  case: request-cpus-matches-nothing
  job: request_cpus = 16
  says: [RequestCpus = 16, has 4 cores]
  fix:
    condor_qedit 1.0 RequestCpus: condor_qedit 1.0 RequestCpus 4

idle-no-gpus:
  case: request-gpus-matches-nothing
  job: request_gpus = 1
  says: [no GPUs]
  fix:
    take out `request_gpus`: drop_line request_gpus; resubmit

idle-retired-release:
  case: platform-matches-nothing
  job: requirements = OpSysMajorVer == 6
  says: [OpSysMajorVer == 6, 'OpSysAndVer = "Debian']
  fix:
    drop the condition: drop_line requirements; resubmit

idle-no-docker:
  case: container-runtime-matches-nothing
  job: docker_image = debian:13
  says: [HasDocker]
  fix:
    needs no container: drop_line docker_image; resubmit

idle-short-host-name:
  case: named-machine-matches-nothing
  job: requirements = Machine == "node1"
  says: ['meant to say "node1.example.org"']
  fix:
    with its quotes: sed -i 's/"node1"/"node1.example.org"/' job.sub; resubmit

idle-attribute-misspelt:
  case: requirement-names-unknown-attribute
  config: |
    HasSolverLicence = true
    STARTD_ATTRS = HasSolverLicence
  job: requirements = HasSolverLicense =?= true
  says: [HasSolverLicense, likely name is `HasSolverLicence`]
  fix:
    Correct the name: sed -i s/License/Licence/ job.sub; resubmit

idle-conditions-conflict:
  case: requirements-conflict
  config: |
    SLOT_TYPE_1 = cpus=2, memory=6000
    SLOT_TYPE_2 = cpus=2, memory=2000
    NUM_SLOTS_TYPE_1 = 1
    NUM_SLOTS_TYPE_2 = 1
    SLOT2_HasSolver = true
    STARTD_ATTRS = HasSolver
  job: |
    requirements = HasSolver
    request_memory = 4000
  says: ['both `HasSolver` and `TARGET.Memory >= RequestMemory`', Memory = 2000]
  fix:
    relax one of the two: submit_line 'request_memory = 2000'; resubmit

idle-start-wants-project:
  case: machines-refuse-job
  config: START = TARGET.RequestCpus <= 4 && TARGET.ProjectName =?= "tides"
  says: ['is `TARGET.ProjectName =\?= "tides"`', does not set ProjectName]
  fix:
    +Name = value: submit_line '+ProjectName = "tides"'; resubmit

idle-start-limits-run-time:
  case: machines-refuse-job
  config: |
    LongestRun = 3600
    STARTD_ATTRS = LongestRun
    START = TARGET.MaxRuntime <= LongestRun
  job: +MaxRuntime = 90000
  says: [MaxRuntime = 90000, LongestRun = 3600]
  fix:
    +Name = value: submit_line '+MaxRuntime = 3000'; resubmit

idle-node-closed:
  case: matching-slots-closed
  config: |
    NodeIsHealthy = false
    STARTD_ATTRS = NodeIsHealthy
    START = NodeIsHealthy =?= true
  says: [NodeIsHealthy = false]
  fix:
    condor_reconfig: knob 'NodeIsHealthy = true'; condor_reconfig

idle-concurrency-limit:
  case: concurrency-limit-reached
  config: SOLVER_LIMIT = 2
  job: concurrency_limits = solver:3
  says: [needs 3 of it, SOLVER_LIMIT = 2]
  fix:
    raise that setting: knob 'SOLVER_LIMIT = 3'; condor_reconfig

idle-concurrency-limit-in-use:
  case: concurrency-limit-reached
  config: SOLVER_LIMIT = 1
  job: concurrency_limits = solver
  prepare: sed -i 's/^queue.*/queue 3/' job.sub
  fault: |
    condor_submit -terse executable=/bin/sleep arguments=600 concurrency_limits=solver -queue 1 < /dev/null
    await has_job 'JobStatus == 2'; submit
  ask: ['2.2', .]
  says: [SOLVER_LIMIT = 1, hold 1]
  fix:
    raise that setting: knob 'SOLVER_LIMIT = 3'; condor_reconfig

idle-max-jobs-running:
  case: max-jobs-running-reached
  config: MAX_JOBS_RUNNING = 0
  until: has_job 'JobStatus == 1'
  says: [MAX_JOBS_RUNNING is 0]
  fix:
    raise it: knob 'MAX_JOBS_RUNNING = 100'; condor_reconfig

idle-group-quota:
  case: group-quota-used-up
  config: |
    GROUP_NAMES = group_tides
    GROUP_QUOTA_group_tides = 1
  job: accounting_group = group_tides
  fault: |
    condor_submit -terse executable=/bin/sleep arguments=600 accounting_group=group_tides -queue 1 < /dev/null
    await has_job 'JobStatus == 2'; sleep 6; submit
  until: condor_status -any -af Name WeightedResourcesUsed | grep 'group_tides 1'
  ask: ['2.0', .]
  says: [group_tides, quota is 1]
  fix:
    raise the quota: knob 'GROUP_QUOTA_group_tides = 4'; condor_reconfig

idle-user-ceiling:
  case: user-ceiling-reached
  fault: |
    condor_submit -terse executable=/bin/sleep arguments=600 -queue 1 < /dev/null; await has_job 'JobStatus == 2'
    condor_userprio -setceiling alice@node1.example.org 1; submit
  until: condor_status -any -af Ceiling WeightedResourcesUsed | grep '^1 1'
  ask: ['2.0', .]
  says: [ceiling of alice is 1]
  fix:
    condor_userprio -setceiling: condor_userprio -setceiling alice@node1.example.org 4

idle-deferred:
  case: job-waits-for-deferral-time
  job: deferral_time = 4000000000
  says: [DeferralTime = 4000000000]
  fix:
    drop `deferral_time`: drop_line deferral_time; resubmit

idle-parallel-not-dedicated:
  case: parallel-job-lacks-dedicated-slots
  job: |
    universe = parallel
    machine_count = 2
  until: has_job 'JobStatus == 1'
  says: [machine_count = 2, room for 0]
  fix:
    STARTD_ATTRS: |
      knob 'DedicatedScheduler = "DedicatedScheduler@alice@node1.example.org"' 'STARTD_ATTRS = DedicatedScheduler'
      condor_reconfig

idle-no-slots:
  case: analysis-sees-no-machines
  config: DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR SCHEDD
  start: false
  fault: start_pool; await condor_q; submit
  until: has_job 'JobStatus == 1'
  says: [returned no slots]
  fix:
    '`STARTD`': drop_knob DAEMON_LIST; restart_pool

idle-no-negotiator:
  case: negotiator-missing
  config: DAEMON_LIST = MASTER COLLECTOR SCHEDD STARTD
  until: has_job 'JobStatus == 1'
  says: [lists no negotiator]
  fix:
    '`NEGOTIATOR`': drop_knob DAEMON_LIST; restart_pool

idle-node-vanished:
  case: only-matching-node-lost
  config: |
    FARM = $(STARTD)
    FARM_ARGS = -local-name FARM
    FARM_LOG = $(LOG)/FarmLog
    FARM.STARTD_LOG = $(LOG)/FarmLog
    FARM.STARTD_NAME = farm
    FARM.NETWORK_HOSTNAME = node2.example.org
    FARM.EXECUTE = /tmp/farm
    FARM.STARTD_ATTRS = HasSolver
    HasSolver = true
    DAEMON_LIST = $(DAEMON_LIST) FARM
    DC_DAEMON_LIST = + FARM
  job: requirements = HasSolver
  prepare: mkdir /tmp/farm; script job.sh '[[ -e /data/again ]] || sleep 600'
  fault: submit; await grep -q 'Job executing' job.log; touch /data/again; condor_off -fast -subsystem FARM
  until: has_job 'JobStatus == 1 && NumJobStarts == 1' && [[ ! $(condor_status -constraint HasSolver -af Name) ]]
  says: [last ran on node2.example.org, HasSolver]
  fix:
    bring node2.example.org back: condor_on -subsystem FARM

idle-two-causes:
  case: request-memory-matches-nothing
  fault: |
    sed -i 's/^queue.*/queue 120/' job.sub; submit request_memory=64GB
    sed -i 's/^queue.*/queue/' job.sub; submit request_cpus=32
  ask: ['']
  says: [65536 MB]
  never_says: [job-not-started-yet, no-match-found]
  fix:
    RequestMemory <MB>: condor_qedit 1.0 RequestMemory 4096

# Nothing is wrong with the rest.
idle-waits-for-full-machine:
  job: request_memory = 6GB
  prepare: script job.sh 'sleep 600'
  fault: submit; await has_job 'JobStatus == 2'; submit
  until: has_job 'ClusterId == 2 && LastRejMatchTime > 0'
  ask: ['2.0', '', .]

idle-waits-for-static-slots:
  config: |
    NUM_CPUS = 1
    use FEATURE : StaticSlots
  prepare: script job.sh 'sleep 600'
  fault: submit; await has_job 'JobStatus == 2'; submit
  until: has_job 'ClusterId == 2 && LastRejMatchTime > 0'
  ask: ['2.0', .]

idle-waits-among-many-slots:
  config: |
    NUM_CPUS = 60
    use FEATURE : StaticSlots
    IsOpen = SlotID == 57
    STARTD_ATTRS = IsOpen
    START = IsOpen
  job: |
    request_memory = 50
    request_disk = 1000
  prepare: script job.sh 'sleep 600'
  fault: submit; await has_job 'JobStatus == 2'; submit
  until: has_job 'ClusterId == 2 && LastRejMatchTime > 0'
  ask: ['2.0']

idle-cluster-with-max-idle:
  job: |
    max_idle = 2
    request_cpus = 4
  prepare: script job.sh 'sleep 600'; sed -i 's/^queue.*/queue 10/' job.sub
  until: jobs=$(condor_q -af JobStatus | xargs) && [[ $jobs == '2 1 1' ]]
  ask: ['1', .]
