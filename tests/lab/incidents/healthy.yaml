# Nothing is wrong with these jobs, so the answer must be `clean`.
healthy-job:
  smoke: true
  ask: ['1.0', '1', '', job.log, job.sub, .]

healthy-with-warnings:
  files: {model.pt: a}
  prepare: |
    script job.sh 'python3 -c "import warnings; warnings.warn(\"could not read the cache\")"' \
      'echo "WARNING: model.pt does not exist, starting afresh" >&2' 'echo "epoch 1: error = 0.02" >&2'

healthy-and-running:
  prepare: script job.sh 'sleep 600'
  until: has_job 'JobStatus == 2' && grep -q 'Job executing' job.log
  ask: ['1.0', '', .]

healthy-after-release:
  job: transfer_input_files = genes.csv
  fault: submit; await held; touch genes.csv; condor_release 1.0

healthy-after-resubmission:
  prepare: script job.sh 'python3 -c "import gridfit"'
  fault: submit; await all_in_history; sleep 1; script job.sh 'echo done'; submit; await job_succeeded
  ask: ['2.0', '', job.sub, .]

healthy-after-retry:
  job: max_retries = 2
  prepare: script job.sh '! mkdir /data/tried 2> /dev/null'
  ask: ['1.0', '', .]

healthy-with-packed-results:
  prepare: script job.sh 'mkdir results' 'echo 42 > results/answer.txt' 'tar czf results.tar.gz results'

healthy-with-own-macros:
  job: |
    name = liver
    outputs = results
    arguments = $(name) $(outputs) $(extra)
