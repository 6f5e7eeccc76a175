stdout-directory-missing:
  job: |
    should_transfer_files = no
    output = logs/job.out
  fault: mkdir logs; submit hold=true; rm -r logs; condor_release 1.0
  until: held 7
  shows: [as standard output]
  fix:
    mkdir -p {dir}: mkdir -p logs
    condor_release {job}:

stdout-permission-denied:
  job: should_transfer_files = no
  fault: submit hold=true; touch job.out; chmod a-w job.out; condor_release 1.0
  until: held 7
  shows: [as standard output]
  fix:
    restore your write permission: chmod u+w job.out
    condor_release {job}:

stdin-cannot-be-opened:
  job: |
    should_transfer_files = no
    input = data.txt
  fault: touch data.txt; submit hold=true; rm data.txt; condor_release 1.0
  until: held 8
  shows: [as standard input]
  fix:
    restore the file: touch data.txt
    condor_release {job}:

stream-failed:
  job: |
    stream_output = true
    output = logs/job.out
  fault: mkdir logs; submit hold=true; rm -r logs; condor_release 1.0
  until: held 9
  shows: [establish standard output stream]
  fix:
    Create the folder: mkdir logs
    condor_release {job}:

initialdir-missing:
  job: |
    initialdir = run
    log = /home/alice/job.log
  fault: mkdir run; submit hold=true; rm -r run; condor_release 1.0
  until: held 14
  shows: [access initial working directory]
  fix:
    Restore the folder: mkdir run
    condor_release {job}:

initialdir-permission-denied:
  job: |
    initialdir = run
    log = /home/alice/job.log
  fault: mkdir run; submit hold=true; chmod a-x run; condor_release 1.0
  until: held 14
  shows: [access initial working directory]
  fix:
    add `x` permission for yourself: chmod u+x run
    condor_release {job}:

event-log-unwritable:
  job: log = logs/job.log
  fault: mkdir logs; submit hold=true; rm -r logs; condor_release 1.0
  until: queue_is_empty
  views: [ShadowLog]
  shows: ['WriteUserLog::initialize']
  works: cd logs && job_succeeded
  absent: {'25.14': 'The job runs, and no daemon logs the missing folder.'}
  fix:
    mkdir -p: mkdir -p logs
    resubmit:

held-by-user:
  prepare: script job.sh 'sleep 5'
  fault: submit; condor_hold 1.0
  shows: [via condor_hold]
  fix:
    condor_release {job}:

submitted-on-hold:
  job: hold = true
  views: [condor_q -hold]
  shows: [submitted on hold]
  fix:
    condor_release {job}:

own-periodic-hold:
  job: periodic_hold = JobStatus == 2 && time() - EnteredCurrentStatus > 2
  prepare: script job.sh 'sleep 12'
  shows: [PeriodicHold expression]
  fix:
    condor_qedit {job} PeriodicHold false:
    condor_release {job}:

own-on-exit-hold:
  job: on_exit_hold = ExitCode =!= 0
  prepare: script job.sh 'exit 1'
  shows: [OnExitHold expression]
  fix:
    Mend the program: script job.sh 'exit 0'
    condor_release {job}:

site-hold-policy:
  config: SYSTEM_PERIODIC_HOLD = JobStatus == 2 && ProjectName =?= undefined
  prepare: script job.sh 'sleep 12'
  shows: [SYSTEM_PERIODIC_HOLD]
  fix:
    change the job and resubmit: submit_line '+ProjectName = "tides"'; resubmit

machine-hold-policy:
  config: |
    WANT_HOLD = TARGET.RequestCpus < 2
    PREEMPT = $(WANT_HOLD)
    WANT_SUSPEND = false
  prepare: script job.sh 'sleep 12'
  shows: [WANT_HOLD]
  fix:
    Raise the request that was exceeded with `condor_qedit`: condor_qedit {job} RequestCpus 2
    condor_release {job}:

dollar-dollar-unexpandable:
  job: arguments = $$(SolverVersion)
  shows: [Cannot expand]
  fix:
    give a default: submit_line 'arguments = $$(SolverVersion:none)'
    Resubmit: resubmit

deferral-time-missed:
  # Without the edit, a job that is already late matches no slot.
  fault: submit_line "deferral_time = $(date -d '1 minute ago' +%s)"; submit; condor_qedit 1.0 Requirements true
  shows: [missed deferred, missed its]
  fix:
    Allow a late start: submit_line 'deferral_window = 3600'
    resubmit:

prepare-hook-failed:
  config: |
    STARTER_JOB_HOOK_KEYWORD = SITE
    SITE_HOOK_PREPARE_JOB = /data/prepare.sh
  prepare: script /data/prepare.sh 'exit 1'
  shows: [prepare.sh) failed]
  fix:
    Mend the script: script /data/prepare.sh 'exit 0'
    condor_release {job}:

removed-by-user:
  prepare: script job.sh 'sleep 5'
  fault: submit; condor_rm 1.0
  until: queue_is_empty
  views: [job.log]
  shows: [via condor_rm]
  fix:
    Resubmit: submit

std-file-open-failed:
  job: should_transfer_files = no
  fault: submit hold=true; rm -f job.out; mkdir job.out; condor_release 1.0
  until: held 7
  shows: [as standard output]
  fix:
    name files in a folder that you can write: submit_line 'output = job.out/1.out'
    Resubmit: resubmit

stdout-disk-full:
  job: |
    should_transfer_files = no
    output = /data/job.out
  prepare: 'as root: small_disk /data 1M,nr_inodes=8'
  fault: submit hold=true; rm -f /data/job.out; touch /data/old{1..9}; condor_release 1.0
  until: held 7
  shows: [as standard output]
  fix:
    Delete or move files: rm /data/old*
    condor_release {job}:

cron-schedule-invalid:
  job: cron_day_of_week = Mon
  shows: [Invalid parameter value]
  works: has_job 'JobStatus != 5 && DeferralTime > 0'
  fix:
    Correct the field: submit_line 'cron_day_of_week = 1'
    Resubmit: resubmit

pre-post-command-failed:
  config: STARTER_ALLOW_JOB_PRE_AND_POST_CMD = true
  job: |
    +PreCmd = "setup.sh"
    +SuccessPreExitCode = 0
    transfer_input_files = setup.sh
  prepare: script setup.sh 'exit 1'
  views: [job.log]
  shows: [Pre script failed]
  fix:
    Mend it: script setup.sh 'exit 0'
    condor_release {job}:

job-run-again-after-exit:
  job: on_exit_remove = ExitCode == 1
  until: grep FALSE job.log
  views: [ShadowLog]
  shows: [evaluated to FALSE]
  works: grep 'Job terminated\.' job.log
  fix:
    correct `on_exit_remove`: submit_line 'on_exit_remove = ExitCode == 0'
    resubmit:
