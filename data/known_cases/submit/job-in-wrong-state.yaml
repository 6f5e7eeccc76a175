id: job-in-wrong-state
title: 'The job is not in the state that the command needs'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  This job was unchanged. `condor_release` acts only on held jobs (not those held while their input is spooled),
  `condor_vacate_job` and `condor_suspend` only on running ones, `condor_continue` only on suspended ones, and
  `condor_rm -forcex` only on jobs that are already removed (state X). Often the job changed state just before, or the
  command was run twice.
fix:
  - >-
    See the state with `condor_q -nobatch {job}`. If it is the one that you wanted, there is nothing to do.
  - >-
    To force a removal, run plain `condor_rm {job}` first. Use `condor_rm -forcex {job}` only if it stays in X: that
    skips the clean-up on the remote side.
  - >-
    It worked if `condor_q` shows the new state, or no longer lists a removed job.
signatures:
  - 'Job 12.0 not held to be released'
  - 'Job 12.0 not in `X'' state to be forcibly removed'
  - 'Job 12.0 not running to be vacated'
  - 'Job 12.0 not running to be fast-vacated'
  - 'Job 12.0 not running to be suspended'
  - 'Job 12.0 not running to be continued'
  - 'Job 12.0 already marked for removal'
  - 'Job 12.0 already marked for forced removal'
relayed_signatures:
  - 'Job 12.0 already held'
sources:
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
