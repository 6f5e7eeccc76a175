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
