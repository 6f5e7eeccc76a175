defaults:
  until: held

input-in-other-case:
  case: input-file-missing
  smoke: true
  job: transfer_input_files = genes.csv
  files: {Genes.csv: a}
  ask: ['1.0', '', job.log, .]
  says: ['`Genes\.csv`', letter case]
  fix:
    Genes.csv: sed -i s/genes/Genes/ job.sub; resubmit

input-in-other-folder:
  case: input-file-missing
  job: transfer_input_files = genes.csv
  files: {data/raw/genes.csv: a}
  says: ['`data/raw/genes\.csv`']
  fix:
    data/raw/genes.csv: sed -i s,genes,data/raw/genes, job.sub; resubmit

input-misspelt:
  case: input-file-missing
  job: transfer_input_files = refrence.fa
  files: {reference.fa: a}
  says: ['`reference\.fa`']
  fix:
    reference.fa: sed -i s/refrence/reference/ job.sub; resubmit

inputs-without-commas:
  case: input-file-missing
  job: transfer_input_files = a.csv b.csv
  files: {a.csv: a, b.csv: b}
  says: [only spaces]
  fix:
    a.csv, b.csv: sed -i 's/a.csv b/a.csv, b/' job.sub; resubmit

input-made-since:
  case: input-file-missing
  job: transfer_input_files = genes.csv
  fault: submit; await held; echo a > genes.csv
  says: [exists now]
  fix:
    condor_release 1.0:

input-with-misspelt-macro:
  case: submit-macro-undefined
  job: transfer_input_files = in_$(Proces).txt
  files: {in_0.txt: a}
  says: ['\$\(Proces\)', in_\.txt]
  fix:
    $(Process): sed -i s/Proces/Process/ job.sub; resubmit

output-missing-after-crash:
  case: job-python-package-missing
  job: transfer_output_files = result.txt
  prepare: script job.sh 'python3 -c "import gridfit" && echo 42 > result.txt'
  says: [gridfit]
  fix:
    transfer_input_files: touch /data/gridfit.py; submit_line 'transfer_input_files = /data/gridfit.py'; resubmit

output-listed-without-its-folder:
  case: output-file-missing
  job: transfer_output_files = answer.txt
  prepare: script job.sh 'mkdir results' 'echo 42 > results/answer.txt'
  says: ['`results/answer\.txt`']
  fix:
    results/answer.txt: sed -i s,answer,results/answer, job.sub; resubmit

output-under-a-like-name:
  case: output-file-missing
  job: |
    arguments = $(Process)
    transfer_output_files = out$(Process).txt
  prepare: script job.sh 'echo 42 > out_$1.txt'
  says: ['writes `out_0\.txt`']
  fix:
    out_0.txt: sed -i 's/= out/= out_/' job.sub; resubmit

over-memory:
  case: memory-policy-exceeded
  config: |
    use POLICY : Hold_If_Memory_Exceeded
    PID_SNAPSHOT_INTERVAL = 2
  job: request_memory = 128
  prepare: script job.sh 'python3 -c "import time; block = b\"x\" * 200_000_000; time.sleep(25)"'
  says: ['128', 'request_memory = \d{3}']
  fix:
    request_memory: submit_line "$(condor-kb why 1.0 --json | grep -o 'request_memory = [0-9]*' | tail -n 1)"; resubmit

many-holds-two-causes:
  case: input-file-missing
  files:
    job.sub: |
      executable = job.sh
      should_transfer_files = yes
      log = job.log
      transfer_input_files = in_$(Process).txt
      queue 6
    later.sub: |
      executable = job.sh
      log = job.log
      hold = true
      queue 2
  fault: touch in_0.txt; condor_submit later.sub; submit
  until: jobs_are 7 'JobStatus == 5' && jobs_are 7 true
  ask: ['', job.log]
  says: [in_1\.txt]
  causes: {input-file-missing: ['2.1', '2.2', '2.3', '2.4', '2.5'], submitted-on-hold: ['1.0', '1.1']}
  works: condor_history 2.1 -af ExitCode | grep -qx 0
  fix:
    condor_release: touch in_{1..5}.txt; condor_release 2

thousand-jobs:
  case: submitted-on-hold
  job: hold = true
  prepare: sed -i 's/^queue/queue 1000/' job.sub
  ask: ['1']
  says: [hold]
  fix:
    condor_release: condor_release 1.0

inputs-numbered-from-one:
  case: input-file-missing
  job: transfer_input_files = part$(Process).txt
  files: {part1.txt: a}
  says: [numbered from 1]
  fix:
    queue n from seq 1 <count> |: sed -i 's/(Process)/(n)/; s/^queue.*/queue n from seq 1 1 |/' job.sub; resubmit

macro-like-a-shell-variable:
  case: submit-macro-without-parentheses
  job: transfer_input_files = part${Process}.txt
  files: {part0.txt: a}
  says: ['\$\{Process\}']
  fix:
    $(Process): sed -i 's/{Process}/(Process)/' job.sub; resubmit

cluster-left-paused:
  case: cluster-materialization-paused
  job: max_materialize = 1
  prepare: script job.sh 'sleep 5'; sed -i 's/^queue.*/queue 3/' job.sub
  fault: submit; await has_job 'ProcId == 0'; condor_hold 1; await held; condor_release 1.0
  until: all_in_history
  ask: ['1', .]
  says: [via condor_hold]
  works: grep -q '^005 (001.002' job.log
  fix:
    condor_release 1:
