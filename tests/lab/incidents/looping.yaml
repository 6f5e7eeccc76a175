loop-on-exit-remove:
  case: job-run-again-after-exit
  job: on_exit_remove = ExitCode == 0
  prepare: script job.sh 'exit 3'
  until: has_job 'NumJobCompletions >= 3'
  says: [started \d+ times, on_exit_remove = ExitCode == 0, exit code 3]
  fix:
    mend that first: script job.sh true
    condor_rm 1.0: resubmit

loop-with-cause-in-stderr:
  case: job-python-package-missing
  job: on_exit_remove = ExitCode == 0
  prepare: script job.sh 'python3 -c "import gridfit"'
  until: has_job 'NumJobCompletions >= 3'
  says: [gridfit, started \d+ times, on_exit_remove = ExitCode == 0]
  fix:
    transfer_input_files: touch gridfit.py; submit_line 'transfer_input_files = gridfit.py'
    condor_rm 1.0: resubmit

loop-retries-used-up:
  case: job-failed-every-retry
  job: max_retries = 2
  prepare: script job.sh 'exit 4'
  says: [started 3 times, exit code was 4]
  fix:
    Resubmit once the fault is mended: script job.sh true; resubmit

loop-periodic-release:
  case: output-file-missing
  config: NUM_CPUS = 40
  job: |
    transfer_output_files = result.dat
    periodic_release = HoldReasonCode > 0
  until: has_job 'NumHolds >= 3'
  says: [result.dat, held \d+ times, HoldReasonCode > 0]
  fix:
    transfer_output_files: drop_line transfer_output_files
    condor_rm 1.0: resubmit

loop-checkpoint-without-progress:
  case: job-checkpoints-without-end
  job: checkpoint_exit_code = 85
  prepare: script job.sh 'echo 1 > state' 'exit 85'
  until: (( $(grep -c 'Finished transferring output' job.log) > 9 ))
  says: [checkpoint_exit_code = 85]
  fix:
    resume from it: script job.sh '[[ -e state ]] && exit 0' 'echo 1 > state' 'exit 85'
    condor_rm 1.0: resubmit

loop-evictions:
  case: job-evicted-by-machine-policy
  config: |
    PREEMPT = Activity == "Busy" && time() - JobStart > 2
    WANT_SUSPEND = false
  prepare: script job.sh 'sleep 10'
  until: (( $(grep -c 'Job was evicted' job.log) > 2 ))
  says: [evicted \d+ times]
  absent: {'23.9': 'The eviction event gives no reason; see loop-evictions-without-reason.'}
  fix:
    'use POLICY : Always_Run_Jobs': "knob 'use POLICY : Always_Run_Jobs'; condor_reconfig"

loop-evictions-without-reason:
  case: job-evicted-again-and-again
  config: |
    PREEMPT = Activity == "Busy" && time() - JobStart > 2
    WANT_SUSPEND = false
  prepare: script job.sh 'sleep 10'
  until: (( $(grep -c 'Job was evicted' job.log) > 2 ))
  says: [evicted \d+ times, longest run]
  absent: {'25.14': 'The eviction event names the policy; see loop-evictions.'}
  fix:
    shorter ones: script job.sh true; resubmit

healthy-checkpoints:
  job: checkpoint_exit_code = 85
  prepare: script job.sh 'echo step >> state' '(( $(wc -l < state) > 10 )) || exit 85'

loop-after-success:
  case: job-rerun-after-success
  job: on_exit_remove = false
  until: has_job 'NumJobCompletions >= 3'
  says: [on_exit_remove = false]
  works: grep 'Job terminated\.' job.log
  fix:
    take the rule out: drop_line on_exit_remove
    condor_rm 1.0: resubmit
