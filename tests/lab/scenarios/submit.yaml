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
    Add `executable = <your program>`: submit_line 'executable = job.sh'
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
    request_memory = <number>MB: submit_line 'request_memory = 2048MB'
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
    queue <name> in (<item>, <item>): sed -i 's/sample of/sample in/' job.sub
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

submit-given-dag-file:
  files: {work.dag: "JOB first job.sub\n"}
  fault: condor_submit work.dag
  shows: [DAG file]
  absent: {'23.9': It reports a syntax error on line 1.}
  works: dag_succeeded
  fix:
    condor_submit_dag <DAG file>: condor_submit_dag work.dag

submit-machine-count-missing:
  job: universe = parallel
  shows: [machine_count]
  fix:
    use `universe = vanilla`: submit_line 'universe = vanilla' 'request_cpus = 2'
    Submit again: submit

submit-value-wrong-type:
  job: max_retries = "three"
  shows: [must eval to]
  fix:
    Write the bare number: submit_line 'max_retries = 3'
    Submit again: submit

submit-queue-list-empty:
  prepare: touch north.dat; sed -i 's/^queue/queue sample matching *.csv/' job.sub
  shows: [does not match any, only empty]
  fix:
    correct it: sed -i s/csv/dat/ job.sub
    Submit again: submit

submit-grid-resource-invalid:
  job: universe = grid
  shows: [grid universe job]
  fix:
    universe = vanilla: submit_line 'universe = vanilla'
    Submit again: submit

submit-file-not-accessible:
  config: SUBMIT_SKIP_FILECHECKS = false
  job: output = /data/job.out
  prepare: chmod a-w /data
  shows: [Permission denied]
  fix:
    at files in a directory of your own: submit_line 'output = job.out'
    Submit again: submit

submit-executable-unreadable:
  job: executable = bin/job.sh
  prepare: mkdir bin; cp job.sh bin; chmod 0 bin
  shows: [Permission denied]
  absent: {'23.9': The job is queued.}
  fix:
    Correct the path or the permission: chmod 755 bin
    Submit again: submit

submit-late-materialization-refused:
  config: SCHEDD_ALLOW_LATE_MATERIALIZE = false
  prepare: client_knob 'SUBMIT_FACTORY_JOBS_BY_DEFAULT = True'; sed -i 's/^queue/queue 2/' job.sub
  shows: [materialization]
  fix:
    SUBMIT_FACTORY_JOBS_BY_DEFAULT = False: client_knob 'SUBMIT_FACTORY_JOBS_BY_DEFAULT = False'
    Submit again: submit

submit-multiple-queue-statements:
  prepare: printf 'arguments = south\nqueue\n' >> job.sub
  shows: [multiple queue statements, Extra data found]
  works: grep '2 job(s) submitted' again.txt && ! grep -i warning again.txt
  fix:
    queue args from <list file>: |
      printf 'north\nsouth\n' > list.txt; drop_line queue; drop_line arguments
      printf 'arguments = $(args)\nqueue args from list.txt\n' >> job.sub
    the next submit: submit &> again.txt

submit-requirements-obsolete:
  job: requirements = Memory >= 1024
  shows: [This is obsolete]
  works: grep submitted again.txt && ! grep WARNING again.txt
  fix:
    request_memory = <number>MB: drop_line requirements; submit_line 'request_memory = 1024MB'
    Submit again: submit &> again.txt

submit-commit-failed:
  config: |
    SUBMIT_REQUIREMENT_NAMES = Project
    SUBMIT_REQUIREMENT_Project = ProjectName =!= undefined
    SUBMIT_REQUIREMENT_Project_REASON = "Please give your job a ProjectName."
  shows: [Failed to commit]
  fix:
    change the submit file as it says: submit_line '+ProjectName = "tides"'; submit

submit-attribute-refused:
  config: IMMUTABLE_JOB_ATTRS = ProjectName
  job: +ProjectName = "tides"
  fault: submit hold=true > /dev/null; condor_qedit 1.0 ProjectName '"winds"'
  shows: [immutable attribute]
  works: condor_history -af ProjectName ExitCode | grep -x 'winds 0'
  fix:
    remove the job and submit it anew: sed -i s/tides/winds/ job.sub; resubmit

job-not-in-queue:
  fault: submit hold=true > /dev/null; condor_release 7
  shows: [Couldn't find, no jobs in the queue]
  fix:
    condor_q -allusers -nobatch: condor_release $(condor_q -allusers -nobatch | grep -oE '^ *[0-9]+\.[0-9]+')

job-in-wrong-state:
  fault: submit hold=true > /dev/null; condor_rm -forcex 1.0
  shows: [forcibly removed]
  works: queue_is_empty
  fix:
    condor_rm {job}:

qedit-failed:
  fault: submit hold=true > /dev/null; condor_qedit 1.1 RequestMemory 256
  shows: [Failed to set attribute, Transaction failed]
  works: condor_q -af RequestMemory | grep -x 256
  fix:
    condor_q {job} -af Owner JobStatus:
    condor_qedit {job} RequestMemory <MB>: condor_qedit {job} RequestMemory 256

query-constraint-invalid:
  fault: submit hold=true > /dev/null; condor_q -constraint 'JobStatus = 5'
  shows: [constraint]
  absent: {'25.14': '`condor_q` says only that it failed to fetch ads.'}
  works: grep -x 1 found.txt
  fix:
    Put the whole expression in single quotes: condor_q -constraint 'Owner == "alice" && JobStatus == 5' -af ClusterId > found.txt

history-not-on-this-machine:
  config: HISTORY =
  fault: condor_history
  shows: [HISTORY]
  works: condor_history -af ExitCode | grep -x 0
  fix:
    HISTORY = $(SPOOL)/history: knob 'HISTORY = $(SPOOL)/history'
    condor_reconfig: reconfig; submit

remote-history-refused:
  config: HISTORY_HELPER_MAX_CONCURRENCY = 0
  fault: submit > /dev/null; await job_succeeded; condor_history -name "$(condor_status -schedd -af Name)"
  shows: [has been disabled]
  works: condor_history -name "$(condor_status -schedd -af Name)" -af ExitCode | grep -x 0
  fix:
    raise that setting: knob 'HISTORY_HELPER_MAX_CONCURRENCY = 50'
    condor_reconfig:

wait-log-lacks-job:
  fault: submit > /dev/null; await job_succeeded; touch other.log; condor_wait -num 1 -wait 2 other.log 1.0
  shows: [does not mention]
  works: grep 'All jobs done' waited.txt
  fix:
    Run `condor_wait` on that file: await queue_is_empty; condor_wait "$(condor_history 1.0 -af UserLog)" 1.0 > waited.txt

tail-refused:
  prepare: script job.sh 'echo 42 > result.txt; sleep 200'
  fault: submit > /dev/null; await grep -q executing job.log; sleep 3; condor_tail 1.0 result.txt
  shows: [not authorized to be sent]
  works: condor_tail 2.0 result.txt | grep -x 42
  fix:
    list it in `transfer_output_files`: submit_line 'transfer_output_files = result.txt'; resubmit

submit-hold-with-spool:
  job: hold = true
  fault: submit -spool
  shows: [Cannot set hold]
  works: has_job 'JobStatus == 4 && ExitCode == 0'
  fix:
    Remove `hold = true`: drop_line hold
    Submit again: submit -spool

submit-accounting-group-invalid:
  job: 'accounting_group = physics # our group'
  shows: [Invalid accounting_group]
  fix:
    Write the group's name alone: submit_line 'accounting_group = physics'
    Submit again: submit

submit-concurrency-limit-invalid:
  job: concurrency_limits = tide-solver
  shows: [Invalid concurrency limit]
  fix:
    concurrency_limits = <name>:<count>: submit_line 'concurrency_limits = tide_solver:1'
    Submit again: submit

submit-commands-conflict:
  job: |
    concurrency_limits = solver
    concurrency_limits_expr = "solver"
  shows: [used together]
  fix:
    delete the other: drop_line concurrency_limits_expr
    Submit again: submit

submit-deferral-in-scheduler-universe:
  job: |
    universe = scheduler
    deferral_time = time() + 2
    deferral_window = 600
  prepare: sed -i "s/time()/$(date +%s)/" job.sub
  shows: [scheduler universe jobs]
  fix:
    universe = local: submit_line 'universe = local'
    Submit again: submit

submit-over-maxjobs-option:
  prepare: sed -i 's/^queue/queue 3/' job.sub
  fault: submit -maxjobs 2
  shows: [would exceed]
  fix:
    raise `-maxjobs`: submit -maxjobs 3

submit-option-invalid:
  fault: condor_submit -dry-run job.sub < /dev/null
  shows: [output filename]
  works: grep 'Cmd=' ad.txt
  fix:
    condor_submit -dry-run - <submit file>: condor_submit -dry-run - job.sub > ad.txt

submit-scitoken-file-not-named:
  job: use_scitokens = true
  shows: [Scitokens filename]
  fix:
    use_scitokens = auto: submit_line 'use_scitokens = auto'
    Submit again: submit

submit-command-disabled:
  config: |
    EXTENDED_SUBMIT_COMMANDS @=end
      LongJob = error
    @end
  job: LongJob = true
  shows: [disabled by the administrator]
  fix:
    Remove the line: drop_line LongJob
    Submit again: submit

submit-attrs-value-unquoted:
  config: |
    Department = earth sciences
    SUBMIT_ATTRS = Department
  fault: submit -debug
  shows: [forget to quote]
  works: condor_history -af Department | grep 'earth sciences'
  fix:
    put its value in double quotes: knob 'Department = "earth sciences"'
    Submit again: submit

submit-requirements-overridden:
  job: |
    requirements = OpSys == "LINUX"
    +Requirements = Cpus >= 1
  shows: [overrides requirements]
  works: grep submitted again.txt && ! grep WARNING again.txt
  fix:
    delete the other: drop_line +Requirements; sed -i '/^requirements/s/$/ \&\& Cpus >= 1/' job.sub
    Remove the job and submit again: resubmit &> again.txt

submit-notify-user-not-an-address:
  job: notify_user = never
  shows: [notify_user=never]
  works: grep submitted again.txt && ! grep WARNING again.txt
  fix:
    notification = Never: drop_line notify_user; submit_line 'notification = Never'
    the next submit: submit &> again.txt
