# Jobs that ran and failed. `ask` defaults to the job's id and its folder.
defaults:
  works: last_job_shows ok

python-package-among-noise:
  case: job-python-package-missing
  smoke: true
  job: transfer_input_files = fit.py
  files:
    fit.py: |
      import sys
      for step in range(20000):
          print(f"step {step}: error = {1 / (step + 1):.6f}", file=sys.stderr)
      import gridfit
  prepare: script job.sh 'PYTHONPATH=packages python3 fit.py 2> errors.txt || { cat errors.txt >&2; exit 1; }' 'echo ok'
  ask: ['1.0', '1', '', job.log, job.sub, .]
  says: [gridfit]
  fix:
    transfer_input_files: mkdir packages; touch packages/gridfit.py; submit_line 'transfer_input_files = fit.py, packages'; submit

own-module-not-transferred:
  case: job-file-not-transferred
  job: transfer_input_files = fit.py
  files: {fit.py: "import helpers\nprint('ok')\n", helpers.py: ''}
  prepare: script job.sh 'python3 fit.py'
  says: [helpers\.py]
  fix:
    transfer_input_files: submit_line 'transfer_input_files = fit.py, helpers.py'; submit

file-not-transferred:
  case: job-file-not-transferred
  files: {genes.txt: ok}
  prepare: script job.sh 'cat genes.txt'
  says: [genes\.txt]
  fix:
    Add `genes.txt` to `transfer_input_files`: submit_line 'transfer_input_files = genes.txt'; submit

file-listed-after-the-job-failed:
  case: job-file-not-transferred
  files: {genes.txt: ok}
  prepare: script job.sh 'cat genes.txt'
  fault: submit; await all_in_history; submit_line 'transfer_input_files = genes.txt'
  says: [changed after this job was submitted]
  never_says: [a later line]
  fix:
    Resubmit: submit

submit-file-without-a-log:
  case: job-file-not-transferred
  files: {genes.txt: ok}
  prepare: script job.sh 'cat genes.txt'; drop_line log; cp job.sub other.sub
  fault: submit; await all_in_history; condor_submit hold=true other.sub
  until: held
  ask: [job.sub]
  says: [genes\.txt]
  never_says: [submitted-on-hold]
  fix:
    transfer_input_files: condor_rm 2; submit_line 'transfer_input_files = genes.txt'; submit

file-flattened:
  case: job-file-flattened
  job: transfer_input_files = data/in.csv
  files: {data/in.csv: ok}
  prepare: script job.sh "python3 -c \"print(open('data/in.csv').read())\""
  says: ['arrives as `in\.csv`']
  fix:
    preserve_relative_paths = true: submit_line 'preserve_relative_paths = true'; submit

folder-sent-with-slash:
  case: job-file-flattened
  job: transfer_input_files = data/
  files: {data/in.csv: ok}
  prepare: script job.sh 'cat data/in.csv'
  says: ['arrives as `in\.csv`']
  fix:
    open it as `in.csv`: script job.sh 'cat in.csv'; submit

# The pool is one machine, so the file is put in place only after the job has missed it.
file-only-on-access-point:
  case: job-file-only-on-access-point
  prepare: script job.sh 'cat /data/reference.fa'
  fault: submit; await all_in_history; echo ok > /data/reference.fa; touch -d '1 hour ago' /data/reference.fa
  says: [/data/reference\.fa]
  fix:
    add `/data/reference.fa` to `transfer_input_files`: submit_line 'transfer_input_files = /data/reference.fa'
    open it as `reference.fa`: script job.sh 'cat reference.fa'; submit

file-opened-in-other-case:
  case: job-file-not-found
  job: transfer_input_files = Genes.txt
  files: {Genes.txt: ok}
  prepare: script job.sh 'cat genes.txt'
  says: ['`Genes\.txt`']
  fix:
    Genes.txt: script job.sh 'cat Genes.txt'; submit

misspelt-transfer-command:
  case: submit-command-misspelt
  job: transfer_input_file = in.txt
  files: {in.txt: ok}
  prepare: script job.sh 'cat in.txt'
  says: ['`transfer_input_file`']
  fix:
    Write `transfer_input_files`: sed -i s/transfer_input_file/transfer_input_files/ job.sub; submit

command-after-queue:
  case: submit-multiple-queue-statements
  files: {in.txt: ok}
  prepare: script job.sh 'cat in.txt'; echo 'transfer_input_files = in.txt' >> job.sub
  says: ['`transfer_input_files` stands after']
  absent: {'25.14': condor_submit refuses the file.}
  fix:
    above the `queue` line: drop_line transfer_input_files; submit_line 'transfer_input_files = in.txt'; submit

misspelt-arguments:
  case: submit-command-misspelt
  job: argument = ok
  prepare: script job.sh 'python3 -c "import sys; print(sys.argv[1])" $1'
  says: ['`argument`']
  fix:
    Write `arguments`: sed -i s/argument/arguments/ job.sub; submit

misspelt-request:
  case: submit-command-misspelt
  job: request_memroy = 512
  prepare: script job.sh 'echo ok'
  until: has_job 'JobStatus == 1'
  says: ['`request_memroy`']
  fix:
    Write `request_memory`: sed -i s/memroy/memory/ job.sub; resubmit

misspelt-macro-in-arguments:
  case: submit-macro-undefined
  job: |
    sample = liver
    arguments = $(sampel).txt
    transfer_input_files = $(sample).txt
  files: {liver.txt: ok}
  prepare: script job.sh 'cat "$1"'
  says: ['\$\(sampel\)']
  fix:
    $(sample): sed -i s/sampel/sample/ job.sub; submit

shared-library:
  case: job-shared-library-missing
  job: transfer_input_files = sim
  prepare: |
    sed 's/libtinfo\.so\.6/libsolve.so.6/' /bin/bash > sim; chmod +x sim
    script job.sh 'LD_LIBRARY_PATH=. ./sim -c "echo ok"'
  says: [libsolve\.so\.6]
  fix:
    transfer_input_files: cp /usr/lib/*/libtinfo.so.6 libsolve.so.6; submit_line 'transfer_input_files = sim, libsolve.so.6'; submit

variable-not-set:
  case: job-variable-not-set
  prepare: script job.sh 'set -u' 'echo "$PROJECT_DIR"'
  says: [PROJECT_DIR]
  fix:
    environment: submit_line 'environment = "PROJECT_DIR=ok"'; submit

plain-bug:
  case: job-program-error
  job: transfer_input_files = mean.py
  files: {mean.py: "values = []\nprint('ok', sum(values) / len(values))\n"}
  prepare: script job.sh 'python3 mean.py'
  says: [ZeroDivisionError]
  fix:
    submit again: sed -i 's/\[\]/[1]/' mean.py; submit

swallowed-failure:
  case: job-python-package-missing
  prepare: script job.sh 'python3 -c "import gridfit"' 'echo ok'
  says: [gridfit, exited 0]
  fix:
    transfer_input_files: touch /data/gridfit.py; submit_line 'transfer_input_files = /data/gridfit.py'; submit

empty-stderr:
  case: job-stderr-empty
  prepare: script job.sh 'grep -q ok /etc/hosts' 'exit 3'
  says: [job\.err, empty]
  works: grep -q 'grep -q ok' job.err
  fix:
    set -x: sed -i '1a set -x' job.sh; submit

stderr-not-kept:
  case: job-stderr-not-kept
  prepare: drop_line error; script job.sh 'echo no licence >&2' 'exit 3'
  says: ['`error']
  works: grep -qs 'no licence' job*.err
  fix:
    error =: submit_line 'error = job.err'; submit

stderr-in-its-own-folder:
  case: job-command-missing
  job: |
    initialdir = run
    error = error/$(Cluster).$(Process).txt
  prepare: mkdir -p run/error; script job.sh 'set -e' 'PATH=$PATH:. samtools view'
  ask: ['1.0', run/job.log, job.sub]
  says: [samtools]
  works: grep -qs ok run/job.out
  fix:
    transfer_input_files: script run/samtools 'echo ok'; submit_line 'transfer_input_files = samtools'; submit

stderr-overwritten:
  case: job-exit-nonzero
  prepare: script job.sh 'exit 3'
  fault: submit; await all_in_history; sleep 4; script job.sh 'python3 -c "import gridfit"'; submit
  ask: ['1.0']
  says: [return value 3]
  never_says: [gridfit]
  fix:
    resubmit: script job.sh 'echo ok'; submit

output-left-in-subfolder:
  case: output-left-in-subfolder
  prepare: script job.sh 'mkdir results' 'echo 42 > results/answer.txt'
  says: ['`results`']
  works: test -s results/answer.txt
  fix:
    transfer_output_files = results: submit_line 'transfer_output_files = results'; submit

many-jobs-two-causes:
  case: job-python-package-missing
  job: |
    arguments = $(Process)
    error = logs/$(Process).err
  prepare: |
    mkdir logs; sed -i 's/^queue/queue 8/' job.sub
    script job.sh 'case $1 in [135]) python3 -c "import gridfit";; 6) cat absent.txt;; esac'
  ask: ['1', '', .]
  says: [gridfit]
  causes: {job-python-package-missing: ['1.1', '1.3', '1.5'], job-file-not-found: ['1.6']}
  works: condor_history 2.5 -af ExitCode | grep -qx 0
  fix:
    transfer_input_files: touch /data/gridfit.py; submit_line 'transfer_input_files = /data/gridfit.py'; submit

stderr-redirected:
  case: job-python-package-missing
  prepare: script job.sh 'python3 -c "import gridfit" > train.txt 2>&1 && echo ok'
  says: [gridfit]
  fix:
    transfer_input_files: touch /data/gridfit.py; submit_line 'transfer_input_files = /data/gridfit.py'; submit

grep-finds-nothing:
  case: job-stderr-empty
  prepare: script job.sh 'set -e' 'grep absent /etc/hosts' 'echo ok'
  says: ['`grep absent /etc/hosts`']
  fix:
    '|| true': sed -i '/^grep/s/$/ || true/' job.sh; submit

jobs-overwrite-one-output:
  case: output-overwritten-by-other-jobs
  job: arguments = $(Process)
  prepare: sed -i 's/^queue/queue 3/' job.sub; script job.sh 'echo $1 > result.csv'
  ask: ['1', .]
  says: [3 jobs]
  works: test -s 0_result.csv -a -s 2_result.csv
  fix:
    result.csv = $(Process)_result.csv: submit_line 'transfer_output_remaps = "result.csv = $(Process)_result.csv"'; submit

stopped-by-timeout:
  case: job-command-timed-out
  prepare: script job.sh 'timeout 1 sleep 3'
  says: [timeout]
  fix:
    raise the limit: script job.sh 'timeout 60 sleep 3' 'echo ok'; submit
