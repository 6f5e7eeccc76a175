# Job 1.0 is DAGMan.
defaults:
  job: |
    arguments = $(step)
    error = $(step).err
    output = $(step).out
  fault: condor_submit_dag work.dag
  until: dag_ended
  ask: ['1.0', work.dag, .]
  works: dag_succeeded

node-lacks-package:
  case: job-python-package-missing
  smoke: true
  files:
    work.dag: &chain |
      JOB split job.sub
      JOB fit job.sub
      JOB plot job.sub
      VARS ALL_NODES step="$(JOB)"
      PARENT split CHILD fit
      PARENT fit CHILD plot
  prepare: &fit_fails script job.sh '[[ $1 != fit ]] || python3 -c "import gridfit"'
  ask: ['1.0', '', work.dag, work.dag.dagman.out, .]
  says: [gridfit, node fit, 1 of 3, plot, work\.dag\.rescue001]
  fix: &mend_and_resume
    transfer_input_files: touch /data/gridfit.py; submit_line 'transfer_input_files = /data/gridfit.py'
    condor_submit_dag work.dag:

node-fails-every-retry:
  case: job-python-package-missing
  files:
    work.dag: |
      JOB fit job.sub
      VARS fit step="fit"
      RETRY fit 2
  prepare: *fit_fails
  says: [gridfit, node fit, job is 4\.0, retried 2]
  causes: {job-python-package-missing: ['4.0']}
  fix: *mend_and_resume

node-of-subdag:
  case: job-python-package-missing
  files:
    work.dag: |
      SUBDAG EXTERNAL analysis inner.dag
      JOB report job.sub
      VARS report step="report"
      PARENT analysis CHILD report
    inner.dag: |
      JOB fit job.sub
      VARS fit step="fit"
  prepare: *fit_fails
  says: [gridfit, node fit, inner\.dag, analysis, report]
  causes: {job-python-package-missing: ['3.0']}
  fix: *mend_and_resume

node-of-splice-in-folder:
  case: job-file-not-transferred
  files:
    work.dag: SPLICE liver part.dag DIR liver
    liver/part.dag: JOB count count.sub
    liver/genes.txt: a
    liver/count.sub: |
      executable = /bin/cat
      arguments = genes.txt
      should_transfer_files = yes
      error = count.err
      queue
  says: [genes\.txt, liver\+count]
  fix:
    Add `genes.txt`: sed -i '1a transfer_input_files = genes.txt' liver/count.sub
    condor_submit_dag work.dag:

node-held:
  case: input-file-missing
  files: {work.dag: *chain, split.in: a, Fit.in: a, plot.in: a}
  prepare: submit_line 'transfer_input_files = $(step).in'
  until: held && grep -q ULOG_JOB_HELD work.dag.dagman.out
  ask: ['1.0', '', work.dag]
  says: ['`Fit\.in`', node fit, plot]
  fix:
    condor_release 3.0: mv Fit.in fit.in; condor_release 3.0

one-job-of-a-node-fails:
  case: job-python-package-missing
  files: {work.dag: JOB fit job.sub}
  job: |
    arguments = $(Process)
    error = $(Process).err
  prepare: |
    sed -i 's/^queue/queue 3/' job.sub
    script job.sh '[[ $1 != 1 ]] || exec python3 -c "import gridfit"' '[[ -e gridfit.py ]] || sleep 60'
  says: [gridfit, job is 2\.1]
  causes: {job-python-package-missing: ['2.1']}
  fix: *mend_and_resume

node-aborts-the-dag:
  case: job-program-error
  files:
    work.dag: |
      JOB fit job.sub
      VARS fit step="fit"
      ABORT-DAG-ON fit 1
  prepare: script job.sh 'python3 -c "1 / 0"'
  says: [ZeroDivisionError, node fit]
  fix:
    condor_submit_dag work.dag: script job.sh true; condor_submit_dag work.dag

post-script-rejects:
  case: dag-post-script-failed
  files:
    work.dag: |
      JOB fit job.sub
      VARS fit step="fit"
      SCRIPT DEBUG check.txt ALL POST fit check.sh
  prepare: script check.sh 'grep -q converged fit.out || { echo the fit did not converge; exit 2; }'
  says: [node fit, the fit did not converge]
  fix:
    condor_submit_dag work.dag: script job.sh 'echo converged'; condor_submit_dag work.dag

post-script-reports-the-job:
  case: job-program-error
  files:
    work.dag: |
      JOB fit job.sub
      VARS fit step="fit"
      SCRIPT POST fit check.sh $RETURN
  prepare: script check.sh 'exit $1'; script job.sh 'python3 -c "1 / 0"'
  says: [ZeroDivisionError, node fit]
  fix:
    condor_submit_dag work.dag: script job.sh true; condor_submit_dag work.dag

pre-script-fails:
  case: dag-pre-script-failed
  files:
    work.dag: |
      JOB fit job.sub
      JOB plot job.sub
      VARS ALL_NODES step="$(JOB)"
      SCRIPT DEBUG stage.txt ALL PRE fit stage.sh
      PARENT fit CHILD plot
  prepare: script stage.sh 'cp /data/genes.txt .'
  says: [node fit, /data/genes\.txt, plot]
  fix:
    condor_submit_dag work.dag: touch /data/genes.txt; condor_submit_dag work.dag

second-run-fails-elsewhere:
  case: job-file-not-found
  files: {work.dag: *chain}
  prepare: *fit_fails
  fault: |
    condor_submit_dag work.dag; await dag_ended
    script job.sh '[[ $1 != plot ]] || cat style.cfg'
    condor_submit_dag work.dag; await test -e work.dag.rescue002
  ask: [work.dag, .]
  says: [style\.cfg, node plot, 2 of 3, rescue002]
  fix:
    transfer_input_files: touch style.cfg; submit_line 'transfer_input_files = style.cfg'
    condor_submit_dag work.dag:

healthy-dag-with-a-retry:
  files:
    work.dag: |
      JOB fit job.sub
      JOB optional job.sub
      VARS ALL_NODES step="$(JOB)"
      RETRY fit 2
      SCRIPT POST optional /bin/true
  prepare: script job.sh '[[ $1 == fit ]] && ! mkdir /data/tried 2> /dev/null'
