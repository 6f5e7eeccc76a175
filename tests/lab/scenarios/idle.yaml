defaults:
  until: has_job 'LastRejMatchTime > 0'
  views: [condor_q -better-analyze 1.0]

request-memory-matches-nothing:
  job: request_memory = 64GB
  shows: [TARGET.Memory >= RequestMemory]
  fix:
    condor_qedit {job} RequestMemory <MB>: condor_qedit {job} RequestMemory 4096

request-cpus-matches-nothing:
  job: request_cpus = 64
  shows: [TARGET.Cpus >= RequestCpus]
  fix:
    condor_qedit {job} RequestCpus <cores>: condor_qedit {job} RequestCpus 4

request-disk-matches-nothing:
  job: request_disk = 900GB
  shows: [TARGET.Disk >= RequestDisk]
  absent: {'25.14': 'The slot checks the disk, so the analysis says only that the machines refuse the job.'}
  fix:
    condor_qedit {job} RequestDisk: condor_qedit {job} RequestDisk 102400

request-gpus-matches-nothing:
  job: request_gpus = 1
  shows: [TARGET.GPUs >= RequestGPUs]
  fix:
    Ask for fewer GPUs: drop_line request_gpus
    resubmit:

platform-matches-nothing:
  job: requirements = OpSys == "WINDOWS"
  shows: [WINDOWS]
  fix:
    requirements = (OpSys == "LINUX"): submit_line 'requirements = (OpSys == "LINUX")'
    Resubmit: resubmit

requirements-match-nothing:
  job: requirements = HasSolver
  shows: [HasSolver]
  fix:
    Correct the `requirements`: drop_line requirements
    resubmit:

machines-refuse-job:
  config: START = TARGET.ProjectName =?= "tides"
  shows: [reject your job]
  fix:
    +Name = value: submit_line '+ProjectName = "tides"'
    resubmit:

filesystem-domain-matches-nothing:
  config: STARTD.FILESYSTEM_DOMAIN = farm.example.org
  job: should_transfer_files = no
  shows: [TARGET.FileSystemDomain]
  fix:
    should_transfer_files = YES: submit_line 'should_transfer_files = YES'
    resubmit:

concurrency-limit-reached:
  config: SOLVER_LIMIT = 0
  job: concurrency_limits = solver
  shows: [concurrency limit solver]
  fix:
    raise that setting: knob 'SOLVER_LIMIT = 2'
    condor_reconfig:

max-jobs-running-reached:
  config: MAX_JOBS_RUNNING = 0
  until: 'true'
  views: [SchedLog]
  shows: [Reached MAX_JOBS_RUNNING]
  fix:
    raise it: knob 'MAX_JOBS_RUNNING = 100'
    condor_reconfig:

request-disk-refused-by-slots:
  case: machines-refuse-job
  job: request_disk = 900GB
  shows: [reject your job]
  absent: {'23.9': 'The job checks the disk, so the analysis names `RequestDisk`.'}
  fix:
    lower `request_disk`: submit_line 'request_disk = 1GB'
    resubmit:

named-machine-matches-nothing:
  job: requirements = Machine == "node7.example.org"
  shows: [node7.example.org]
  fix:
    Correct the name in `requirements`: sed -i s/node7/node1/ job.sub
    resubmit:

job-evicted-by-machine-policy:
  config: |
    PREEMPT = Activity == "Busy"
    WANT_SUSPEND = false
  prepare: script job.sh 'sleep 12'
  until: logged StartLog 'PREEMPT is TRUE'
  views: [StartLog]
  shows: [PREEMPT is TRUE, PREEMPT expression]
  fix:
    'use POLICY : Always_Run_Jobs': "knob 'use POLICY : Always_Run_Jobs'"
    condor_reconfig:

transfer-method-matches-nothing:
  job: transfer_input_files = flie:///data/input.txt
  prepare: touch /data/input.txt
  shows: [flie]
  fix:
    Correct the URL: sed -i s/flie/file/ job.sub
    Resubmit: resubmit

analysis-sees-no-machines:
  config: DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR SCHEDD
  start: false
  fault: start_pool; await condor_q; submit
  until: 'true'
  shows: [' 0  TARGET.Arch']
  fix:
    '`DAEMON_LIST` on the nodes has `STARTD`': knob 'DAEMON_LIST = $(DAEMON_LIST) STARTD'; condor_reconfig

job-outside-deferral-window:
  job: deferral_time = 1000000000
  until: 'true'
  shows: [DeferralWindow]
  fix:
    deferral_window = <seconds>: submit_line "deferral_time = $(( $(date +%s) + 5 ))" 'deferral_window = 600'
    resubmit with a later: resubmit

local-universe-start-refused:
  config: START_LOCAL_UNIVERSE = TotalLocalJobsRunning < 0
  job: universe = local
  until: 'true'
  shows: [StartLocalUniverse]
  fix:
    raise the limit: knob 'START_LOCAL_UNIVERSE = TotalLocalJobsRunning < 10'
    condor_reconfig:

group-quota-used-up:
  config: |
    GROUP_NAMES = physics, biology
    GROUP_QUOTA_physics = 1
    GROUP_QUOTA_biology = 3
    NEGOTIATOR_CONSIDER_PREEMPTION = false
  job: accounting_group = physics
  prepare: script job.sh 'sleep $1'
  fault: submit arguments=200; await has_job 'JobStatus == 2'; submit arguments=0
  until: logged NegotiatorLog quota
  views: [NegotiatorLog]
  shows: [over quota, is using its quota]
  fix:
    GROUP_ACCEPT_SURPLUS = True: knob 'GROUP_ACCEPT_SURPLUS = True'
    condor_reconfig:

job-suspended-by-machine-policy:
  config: |
    WANT_SUSPEND = true
    SUSPEND = true
    CONTINUE = false
  prepare: script job.sh 'sleep 8'
  until: grep -qs 'was suspended' job.log
  views: [job.log, StartLog]
  shows: [was suspended, SUSPEND is TRUE]
  fix:
    'use POLICY : Always_Run_Jobs': "knob 'use POLICY : Always_Run_Jobs'"
    condor_reconfig:

parallel-job-lacks-dedicated-slots:
  job: |
    universe = parallel
    machine_count = 1
  until: logged SchedLog 'potential dedicated'
  views: [SchedLog]
  shows: [0 potential dedicated]
  fix:
    DedicatedScheduler = "DedicatedScheduler@<schedd name>": knob "DedicatedScheduler = \"DedicatedScheduler@$(condor_status -schedd -af Name)\""
    STARTD_ATTRS = $(STARTD_ATTRS) DedicatedScheduler: knob 'STARTD_ATTRS = $(STARTD_ATTRS) DedicatedScheduler'
    condor_reconfig:

matching-slots-busy:
  prepare: script job.sh 'sleep $1'
  fault: submit arguments=200 request_cpus=3; await has_job 'JobStatus == 2'; submit arguments=0 request_cpus=4
  views: [condor_q -better-analyze 2.0]
  shows: [already running your jobs, would match if drained]
  fix:
    Request only the memory, cores and disk that the job needs: condor_qedit 2.0 RequestCpus 1
