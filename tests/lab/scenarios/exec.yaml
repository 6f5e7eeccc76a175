executable-not-found-on-node:
  job: |
    executable = /data/job.sh
    transfer_executable = false
  shows: ['errno=2:']
  fix:
    give its full path on the node: submit_line 'executable = /home/alice/job.sh'
    resubmit:

exec-format-error:
  prepare: echo 'echo done' > job.sh
  shows: [Exec format error]
  fix:
    'make `#!/bin/bash`': "sed -i '1i #!/bin/bash' job.sh"
    condor_release {job}:

executable-permission-denied:
  job: |
    executable = /home/alice/job.sh
    transfer_executable = false
  prepare: chmod -x job.sh
  shows: ['errno=13']
  fix:
    chmod +x: chmod +x job.sh
    condor_release {job}:

script-interpreter-invalid:
  prepare: sed -i s,/bin/bash,/opt/tools/bin/bash, job.sh
  shows: [invalid interpreter]
  fix:
    'such as `#!/bin/bash`': sed -i s,/opt/tools,, job.sh
    condor_release {job}:

argument-list-too-long:
  prepare: |
    yes sample.dat | head -n 13000 | paste -sd, > samples.txt
    drop_line queue
    printf 'arguments = %s\nqueue\n' "$(< samples.txt)" >> job.sub
  shows: [Argument list too long]
  fix:
    add it to `transfer_input_files`: submit_line 'transfer_input_files = samples.txt'
    pass only that file's name: drop_line arguments; submit_line 'arguments = samples.txt'
    resubmit:

job-command-not-found:
  prepare: script job.sh solver; script solver 'echo done'
  until: queue_is_empty
  views: [job.log]
  shows: [return value 127, status=127, with status 127]
  fix:
    Call a transferred program as `./name`: script job.sh ./solver
    list it in `transfer_input_files`: submit_line 'transfer_input_files = solver'
    Resubmit: resubmit

job-command-not-executable:
  job: transfer_input_files = solver
  prepare: script job.sh ./solver; script solver 'echo done'; chmod -x solver
  until: queue_is_empty
  views: [job.log]
  shows: [return value 126, status=126, with status 126]
  fix:
    chmod +x ./NAME: script job.sh 'chmod +x ./solver' ./solver
    Resubmit: resubmit

job-wrapper-failed:
  config: USER_JOB_WRAPPER = /data/wrapper.sh
  prepare: script /data/wrapper.sh 'echo "module system not ready" > $_CONDOR_WRAPPER_ERROR_FILE' 'exit 1'
  until: 'true'
  views: [job.log]
  shows: [module system not ready]
  fix:
    ends with `exec "$@"`: script /data/wrapper.sh 'exec "$@"'

job-segmentation-fault:
  prepare: script job.sh '[[ -f data.txt ]] || kill -SEGV $$'; touch data.txt
  until: queue_is_empty
  views: [job.log]
  shows: [signal 11, signal=11]
  fix:
    every input is in `transfer_input_files`: submit_line 'transfer_input_files = data.txt'
    Resubmit: resubmit

job-exit-nonzero:
  prepare: script job.sh 'cat data.txt'; touch data.txt
  until: queue_is_empty
  views: [job.log]
  shows: [return value 1), status=1, exited with status 1]
  fix:
    'what the node lacks: input files': submit_line 'transfer_input_files = data.txt'
    resubmit:

executable-text-file-busy:
  job: |
    executable = /data/solver
    transfer_executable = false
  prepare: cp /bin/true /data/solver; sleep 600 >> /data/solver 2>&1 & echo $! > writer.pid
  shows: [Text file busy]
  fix:
    Let the build or copy finish: kill "$(< writer.pid)"
    condor_release {job}:

job-start-failed:
  job: |
    executable = /data/solver
    transfer_executable = false
  prepare: ln -s solver /data/solver
  shows: [Too many levels of symbolic links]
  fix:
    names the right file: ln -sf /home/alice/job.sh /data/solver
    condor_release {job}:

job-aborted-itself:
  job: arguments = 0
  prepare: script job.sh 'exec python3 -c "import os; $1 or os.abort()"'
  until: queue_is_empty
  views: [job.log]
  shows: [signal 6, signal=6]
  fix:
    mend the program or its input: submit_line 'arguments = 1'
    Resubmit: resubmit

job-killed-by-signal:
  prepare: script job.sh 'ulimit -f 1' 'exec head -c 1M /dev/zero > result.bin'
  until: queue_is_empty
  views: [job.log]
  shows: [signal 25]
  fix:
    look for a `ulimit` in the job's scripts: sed -i /ulimit/d job.sh
    Resubmit: resubmit

scheduler-job-executable-missing:
  config: SCHEDULER_UNIVERSE_COOL_DOWN_DURATION = 1
  job: universe = scheduler
  fault: submit hold=true; chmod -x job.sh; condor_release 1.0
  until: held 6
  shows: [missing or not executable]
  fix:
    chmod +x: chmod +x job.sh
    condor_release {job}:
