defaults:
  files:
    work.dag: |
      JOB first job.sub
      JOB second job.sub
      PARENT first CHILD second
  fault: condor_submit_dag work.dag
  until: dag_ended
  views: [work.dag.dagman.out]
  works: dag_succeeded

dag-node-failed:
  prepare: script job.sh 'exit 1'
  shows: [failed with status 1]
  fix:
    mend the fault: script job.sh 'exit 0'
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-files-already-exist:
  fault: touch work.dag.condor.sub work.dag.lib.out; condor_submit_dag work.dag
  until: 'true'
  views: [terminal]
  shows: [already exist]
  fix:
    condor_submit_dag -force <DAG file>: condor_submit_dag -force work.dag

dag-syntax-error:
  prepare: echo 'RETRY first often' >> work.dag
  shows: [often, Failed to parse]
  fix:
    RETRY <node> <count>: sed -i s/often/3/ work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-unknown-node:
  prepare: sed -i 's/CHILD second/CHILD secnod/' work.dag
  shows: [secnod]
  fix:
    Correct the name: sed -i s/secnod/second/ work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-rescue-names-unknown-node:
  case: dag-unknown-node
  prepare: echo 'DONE zeroth' > work.dag.rescue001
  shows: [zeroth]
  fix:
    condor_submit_dag -force: condor_submit_dag -force work.dag

dag-duplicate-node:
  prepare: echo 'JOB first job.sub' >> work.dag
  shows: [already exists]
  fix:
    Rename or delete them: sed -i '$s/first/third/' work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-cycle:
  smoke: true
  prepare: echo 'PARENT second CHILD first' >> work.dag
  shows: [cycle exists]
  fix:
    remove the circular dependency: sed -i '$d' work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-node-submit-file-missing:
  config: DAGMAN_MAX_SUBMIT_ATTEMPTS = 2
  prepare: sed -i 's/first job.sub/first jbo.sub/' work.dag
  shows: [jbo.sub]
  fix:
    Correct the file name: sed -i s/jbo/job/ work.dag
    run `condor_submit_dag` again: condor_submit_dag work.dag

dag-pre-script-failed:
  prepare: script pre.sh 'exit 1'; echo 'SCRIPT PRE first pre.sh' >> work.dag
  shows: [failed with status 1]
  fix:
    Mend it: script pre.sh 'exit 0'
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-post-script-failed:
  prepare: script post.sh 'exit 1'; echo 'SCRIPT POST first post.sh' >> work.dag
  shows: [failed with status 1]
  fix:
    Mend it: script post.sh 'exit 0'
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-script-cannot-start:
  prepare: script pre.sh 'exit 0'; chmod -x pre.sh; echo 'SCRIPT PRE first pre.sh' >> work.dag
  shows: [Permission denied, Cannot execute]
  fix:
    chmod u+x: chmod u+x pre.sh
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-abort-condition-met:
  prepare: script job.sh 'exit 2'; echo 'ABORT-DAG-ON first 2' >> work.dag
  shows: [Aborting DAG because]
  fix:
    Mend the node: script job.sh 'exit 0'
    submit it again with `-update_submit`: condor_submit_dag -update_submit work.dag

dag-vars-invalid:
  prepare: echo 'VARS first infile="data 1.txt' >> work.dag
  shows: [quote]
  fix:
    VARS <node> <name>="<value>": sed -i '$s/$/"/' work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-file-missing:
  fault: cd /data; condor_submit_dag work.dag
  until: 'true'
  views: [terminal]
  shows: [work.dag, path does not exist]
  fix:
    submit from the DAG's directory: cd /home/alice; condor_submit_dag work.dag

dag-node-expression-invalid:
  config: DAGMAN_MAX_SUBMIT_ATTEMPTS = 2
  job: +ProjectName = my project
  shows: [submit attempt failed, Parse error]
  case: submit-expression-invalid
  fix:
    +ProjectName = "my project": drop_line +ProjectName; submit_line '+ProjectName = "my project"'
    then submit: condor_submit_dag work.dag

dag-node-output-missing:
  case: output-file-missing
  job: transfer_output_files = result.txt
  until: held
  shows: ['result.txt: (errno 2)']
  fix:
    '`touch` it at the start of the script': script job.sh 'touch result.txt'
    Remove the job and resubmit: condor_rm 2.0; await dag_ended; condor_submit_dag work.dag

dag-node-name-illegal:
  prepare: sed -i s/first/first+step/ work.dag
  shows: [first+step, illegal chara]
  fix:
    Replace dots and plus signs in node names with underscores: sed -i s/+/_/ work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-node-directory-missing:
  prepare: echo 'JOB first job.sub DIR run' > work.dag
  config: DAGMAN_MAX_SUBMIT_ATTEMPTS = 1
  shows: [Unable to chdir]
  fix:
    correct `DIR`: sed -i 's/DIR run/DIR ./' work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-included-file-missing:
  case: dag-file-missing
  prepare: echo 'SPLICE more more.dag' >> work.dag
  shows: [more.dag]
  fix:
    Check the name: echo 'JOB third job.sub' > more.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-node-job-removed:
  prepare: script job.sh 'sleep 100'
  fault: condor_submit_dag work.dag; await has_job 'DAGNodeName == "first"'; condor_rm 2.0
  shows: [ULOG_JOB_ABORTED]
  fix:
    Mend that: script job.sh 'exit 0'
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-removed:
  prepare: script job.sh 'sleep 100'
  fault: condor_submit_dag work.dag; await has_job 'DAGNodeName == "first"'; condor_rm 1.0
  shows: [SIGUSR1, DAG_STATUS_RM]
  fix:
    run the same `condor_submit_dag` command: script job.sh 'exit 0'; condor_submit_dag work.dag

dag-halted:
  prepare: script job.sh 'touch /home/alice/work.dag.halt; sleep 3'
  shows: [DAG is halted, DAG_STATUS_HALTED]
  fix:
    Delete the `.halt` file: rm -f work.dag.halt; script job.sh 'exit 0'
    run the same `condor_submit_dag` command: condor_submit_dag work.dag

dag-node-log-in-tmp:
  fault: mkdir /tmp/run; cp job.s* work.dag /tmp/run; cd /tmp/run; condor_submit_dag work.dag; await dag_ended; cp work.dag.* ~
  shows: [is in /tmp]
  fix:
    Run the DAG from a directory outside /tmp: cd /home/alice
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-node-log-damaged:
  prepare: script job.sh 'sleep 100'
  fault: 'condor_submit_dag work.dag; await grep -q ULOG_EXECUTE work.dag.dagman.out; : > work.dag.nodes.log'
  shows: [has shrunk]
  fix:
    leave its logs alone: script job.sh 'exit 0'
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-cannot-write-files:
  config: DAGMAN_DEFAULT_NODE_LOG = /data/logs/nodes.log
  until: grep -qs 'Fatal log file' work.dag.dagman.out
  shows: [/data/logs/nodes.log for creation, Fatal log file]
  fix:
    check that its directory exists: condor_rm -all || true; await queue_is_empty; mkdir /data/logs
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-executable-not-in-path:
  fault: tool=$(command -v condor_submit_dag); PATH=/data $tool work.dag
  until: 'true'
  views: [terminal]
  shows: [in PATH]
  fix:
    Add HTCondor's `bin` directory to PATH: condor_submit_dag work.dag

dag-version-mismatch:
  fault: condor_submit_dag -no_submit work.dag; sed -i -E "s/(CondorVersion:' ')[0-9.]+/\16.8.0/" work.dag.condor.sub; condor_submit work.dag.condor.sub
  shows: [oldest permissible]
  fix:
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-nested-with-job-line:
  prepare: mv work.dag inner.dag; echo 'JOB inner inner.dag.condor.sub' > work.dag
  shows: [nested DAGs]
  fix:
    SUBDAG EXTERNAL <node> <inner DAG file>: echo 'SUBDAG EXTERNAL inner inner.dag' > work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-dir-with-usedagdir:
  prepare: sed -i 's/first job.sub/first job.sub DIR ./' work.dag
  fault: condor_submit_dag -usedagdir work.dag
  shows: [with -UseDagDir]
  fix:
    Leave out `-usedagdir`: condor_submit_dag -update_submit work.dag

dag-final-node-misused:
  prepare: printf 'FINAL last job.sub\nRETRY last 2\n' >> work.dag
  shows: [RETRY specification, retry specification]
  fix:
    Delete the line that the message names: sed -i /^RETRY/d work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag

dag-config-files-conflict:
  prepare: touch one.conf two.conf; echo 'CONFIG one.conf' >> work.dag
  fault: condor_submit_dag -config two.conf work.dag
  until: 'true'
  views: [terminal]
  shows: [Conflicting]
  fix:
    name only that one: condor_submit_dag work.dag

dag-rescue-number-missing:
  fault: condor_submit_dag -dorescuefrom 3 work.dag
  until: 'true'
  views: [terminal]
  shows: [does not exist]
  fix:
    leave the option out: condor_submit_dag work.dag

dag-option-invalid:
  fault: condor_submit_dag -maxidel 5 work.dag
  until: 'true'
  views: [terminal]
  shows: [maxidel]
  fix:
    Run it again: condor_submit_dag -maxidle 5 work.dag

dag-script-macro-invalid:
  prepare: script pre.sh 'exit 0'; echo 'SCRIPT PRE first pre.sh $HOME' >> work.dag
  shows: [unrecognized macro]
  fix:
    Write the value itself: sed -i 's|$HOME|/home/alice|' work.dag
    condor_submit_dag -update_submit <DAG file>: condor_submit_dag -update_submit work.dag
