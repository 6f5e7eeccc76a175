execute-duration-exceeded:
  job: allowed_execute_duration = 2
  prepare: script job.sh 'sleep 12'
  shows: [allowed execute duration]
  fix:
    condor_qedit {job} AllowedExecuteDuration {more_time}: condor_qedit {job} AllowedExecuteDuration 60
    condor_release {job}:

job-duration-exceeded:
  job: allowed_job_duration = 2
  prepare: script job.sh 'sleep 12'
  shows: [allowed job duration]
  fix:
    condor_qedit {job} AllowedJobDuration {more_time}: condor_qedit {job} AllowedJobDuration 60
    condor_release {job}:

input-size-limit-exceeded:
  job: |
    transfer_input_files = big.bin
    max_transfer_input_mb = 1
  prepare: head -c 3M /dev/zero > big.bin
  shows: [MaxTransferInputMB, MAX_TRANSFER_INPUT_MB, max total]
  fix:
    raise `max_transfer_input_mb`: submit_line 'max_transfer_input_mb = 100'
    Resubmit: resubmit

output-size-limit-exceeded:
  job: max_transfer_output_mb = 1
  prepare: script job.sh 'head -c 3M /dev/zero > big.bin'
  shows: [MaxTransferOutputMB, MAX_TRANSFER_OUTPUT_MB, max total]
  fix:
    raise `max_transfer_output_mb`: submit_line 'max_transfer_output_mb = 100'
    Resubmit: resubmit

memory-policy-exceeded:
  config: |
    use POLICY : Hold_If_Memory_Exceeded
    PID_SNAPSHOT_INTERVAL = 2
  job: request_memory = 128M
  prepare: script job.sh 'python3 -c "import time; table = b\"x\" * 300_000_000; time.sleep(25)"'
  shows: [memory usage exceeded]
  fix:
    condor_qedit {job} RequestMemory {more_memory}: condor_qedit {job} RequestMemory 512
    condor_release {job}:

disk-limit-exceeded:
  config: 'use POLICY : Hold_If_Disk_Exceeded'
  job: request_disk = 1M
  prepare: script job.sh 'head -c 40M /dev/zero > scratch.bin' 'sleep 20' 'rm scratch.bin'
  shows: [disk usage exceeded]
  fix:
    condor_qedit {job} RequestDisk {more_disk}: condor_qedit {job} RequestDisk 200000
    condor_release {job}:

site-runtime-exceeded:
  config: 'use POLICY : Hold_If_Runtime_Exceeds(10)'
  job: arguments = 60
  prepare: script job.sh 'sleep $1'
  shows: [time exceeded]
  fix:
    split the work into shorter jobs: submit_line 'arguments = 1'
    Resubmit: resubmit

removed-after-time-in-state:
  config: SYSTEM_PERIODIC_REMOVE = JobStatus == 2 && time() - EnteredCurrentStatus > 10
  job: arguments = 60
  prepare: script job.sh 'sleep $1'
  until: queue_is_empty
  views: [job.log]
  shows: [SYSTEM_PERIODIC_REMOVE]
  fix:
    shorten the job: submit_line 'arguments = 1'
    Resubmit: resubmit

own-periodic-remove:
  job: periodic_remove = JobStatus == 2 && time() - EnteredCurrentStatus > 2
  prepare: script job.sh 'sleep 12'
  until: queue_is_empty
  views: [job.log]
  shows: [PeriodicRemove expression]
  fix:
    Raise the limit in `periodic_remove`: sed -i 's/> 2$/> 3600/' job.sub
    Resubmit: resubmit

site-remove-policy:
  config: SYSTEM_PERIODIC_REMOVE = JobStatus == 2 && ProjectName =?= undefined
  prepare: script job.sh 'sleep 12'
  until: queue_is_empty
  views: [job.log]
  shows: [SYSTEM_PERIODIC_REMOVE]
  fix:
    change the job to fit: submit_line '+ProjectName = "tides"'
    Resubmit: resubmit

too-many-restarts:
  config: SYSTEM_PERIODIC_HOLD = NumJobStarts > 1
  job: arguments = 300
  prepare: script job.sh 'sleep $1'
  fault: submit; await grep 'Job executing' job.log; condor_vacate_job -fast 1.0
  shows: [SYSTEM_PERIODIC_HOLD]
  fix:
    shorten the job: submit_line 'arguments = 0'
    Resubmit: resubmit
