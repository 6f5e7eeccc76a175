defaults:
  until: 'true'
  views: [terminal]

submit-executable-missing:
  job: executable = jbo.sh
  shows: [jbo.sh]
  fix:
    correct `executable`: sed -i s/jbo/job/ job.sub
    Submit again: submit

submit-no-executable:
  prepare: drop_line executable
  shows: ["No 'executable'"]
  fix:
    Add `executable = run.sh`: submit_line 'executable = job.sh'
    Submit again: submit

submit-description-not-found:
  fault: cd /data; condor_submit job.sub
  shows: [open command file]
  fix:
    change to its directory: cd /home/alice; condor_submit job.sub

submit-file-or-folder-missing:
  config: SUBMIT_SKIP_FILECHECKS = false
  job: transfer_input_files = data.txt
  shows: [data.txt]
  fix:
    create the file: touch data.txt
    Submit again: submit

submit-log-directory-missing:
  config: SUBMIT_SKIP_FILECHECKS = false
  job: log = logs/job.log
  shows: [logs/job.log]
  works: cd logs && job_succeeded
  fix:
    mkdir -p {dir}: mkdir -p logs
    Submit again: submit

submit-initialdir-missing:
  job: |
    initialdir = run
    log = /home/alice/job.log
  shows: [No such directory]
  fix:
    mkdir -p {path}: mkdir -p run
    Submit again: submit

submit-requirement-not-met:
  config: |
    SUBMIT_REQUIREMENT_NAMES = Project
    SUBMIT_REQUIREMENT_Project = ProjectName =!= undefined
  shows: [Submit requirement Project]
  fix:
    +Attribute = "value": submit_line '+ProjectName = "tides"'
    Submit again: submit

submit-expression-invalid:
  job: +ProjectName = my project
  shows: [Parse error]
  fix:
    +ProjectName = "my project": drop_line +ProjectName; submit_line '+ProjectName = "my project"'
    then submit: submit

submit-syntax-error:
  fault: condor_submit job.sh
  shows: [Failed to parse command file]
  fix:
    Give condor_submit the submit file, not the script: condor_submit job.sub

submit-arguments-quoting:
  job: arguments = -c "a b" last
  shows: [double-quote]
  fix:
    arguments = "-c 'a b' last": submit_line "arguments = \"-c 'a b' last\""
    then submit: submit

submit-environment-invalid:
  job: environment = "ONE = 1 TWO = 'a b'"
  shows: [environment]
  fix:
    environment = "ONE=1 TWO='a b'": submit_line "environment = \"ONE=1 TWO='a b'\""
    Submit again: submit

submit-line-unused:
  job: requst_memory = 512M
  shows: [was unused]
  works: condor_history -af RequestMemory ExitCode | grep -x '512 0'
  fix:
    request_memory: sed -i s/requst_memory/request_memory/ job.sub
    remove the job and submit again: resubmit

submit-no-queue-statement:
  prepare: drop_line queue
  shows: [no queue statement]
  absent: {'25.14': A submit file with no `queue` line is accepted.}
  fix:
    End the file with a line that says `queue`: echo queue >> job.sub
    Submit again: submit

submit-request-missing-units:
  config: SUBMIT_REQUEST_MISSING_UNITS = error
  job: request_memory = 2
  shows: [units suffix]
  fix:
    request_memory = 2GB: submit_line 'request_memory = 2GB'
    Submit again: submit

submit-script-crlf:
  smoke: true
  prepare: sed -i 's/$/\r/' job.sh
  shows: [CRLF]
  fix:
    sed -i 's/\r$//' {path}: sed -i 's/\r$//' job.sh
    Submit again: submit

submit-getenv-not-allowed:
  config: SUBMIT_ALLOW_GETENV = false
  job: getenv = true
  shows: [SUBMIT_ALLOW_GETENV]
  fix:
    getenv = PATH, PYTHONPATH: submit_line 'getenv = PATH, PYTHONPATH'
    Submit again: submit

submit-universe-unsupported:
  job: universe = standard
  shows: [standard, Standard]
  fix:
    universe = vanilla: submit_line 'universe = vanilla'
    Submit again: submit

submit-transfer-settings-conflict:
  job: |
    should_transfer_files = no
    transfer_input_files = job.sub
  shows: [you disabled]
  fix:
    should_transfer_files = YES: submit_line 'should_transfer_files = YES'
    Submit again: submit

submit-remaps-not-quoted:
  job: transfer_output_remaps = a.txt = b.txt
  shows: [must be a quoted string]
  absent: {'25.14': Remaps without quotes are accepted.}
  fix:
    transfer_output_remaps = ": submit_line 'transfer_output_remaps = "a.txt = b.txt"'
    Submit again: submit

submit-max-jobs-per-owner:
  config: MAX_JOBS_PER_OWNER = 2
  prepare: sed -i 's/^queue/queue 3/' job.sub
  shows: [MAX_JOBS_PER_OWNER]
  works: (( $(grep -c 'return value 0' job.log) == 3 ))
  fix:
    Add `max_idle: submit_line 'max_idle = 1'
    Submit again: submit

submit-max-jobs-per-submission:
  config: MAX_JOBS_PER_SUBMISSION = 2
  prepare: sed -i 's/^queue/queue 4/' job.sub
  shows: [MAX_JOBS_PER_SUBMISSION]
  works: (( $(grep -c 'return value 0' job.log) == 4 ))
  fix:
    several smaller submissions: sed -i 's/^queue 4/queue 2/' job.sub; submit; submit

submit-queue-statement-invalid:
  prepare: sed -i 's/^queue/queue sample of (north, south)/' job.sub
  shows: [Queue statement, Queue count expression]
  fix:
    queue name in (a, b): sed -i 's/sample of/sample in/' job.sub
    Submit again: submit

submit-proxy-missing:
  job: x509userproxy = /tmp/x509up_u4101
  shows: [proxy]
  fix:
    If the job needs no proxy, remove those lines: drop_line x509userproxy
    Submit again: submit

submit-user-disabled:
  fault: submit hold=true > /dev/null; condor_qusers -disable alice@node1.example.org > /dev/null; submit
  shows: [is disabled]
  fix:
    condor_qusers -enable {user}: condor_qusers -enable alice@node1.example.org
    # On 23.9 the first attempt after the change is still refused.
    Submit again: submit || submit

submit-owner-mismatch:
  job: +Owner = "bob"
  shows: [owner to bob, 'owner to "bob"']
  fix:
    Remove any `+Owner` line: drop_line +Owner; submit

submit-queue-full:
  config: MAX_JOBS_SUBMITTED = 1
  fault: submit hold=true > /dev/null; submit
  shows: [MAX_JOBS_SUBMITTED]
  fix:
    clear out old held jobs: condor_rm -all; await queue_is_empty
    Submit again: await submit

submit-executable-empty:
  prepare: ': > job.sh'
  shows: [zero length]
  fix:
    copy the file again: script job.sh 'exit 0'
    Submit again: submit
