id: job-wrapper-failed
title: 'The site''s job wrapper failed before it started the job'
area: exec
kind: cause
actor: admin
basis: reproduced
cause: >-
  This node starts every job through the script in `USER_JOB_WRAPPER`, and that script is missing, not executable, or
  reported an error of its own. Any text after the colon is the wrapper's; on glideins it is often about a container
  image or CVMFS. The job goes back to idle and is tried again.
fix:
  - >-
    Read the wrapper's text, if there is any. If the job asked for a wrong image or file, the submitter corrects that
    and resubmits. Otherwise repair what it names on {host}, such as a CVMFS mount.
  - >-
    If there is no text, check on {host} that the file in `condor_config_val USER_JOB_WRAPPER` exists, is executable by
    all users and ends with `exec "$@"`.
  - >-
    Run `condor_reconfig` after changing the setting. It worked if jobs on that node keep running.
signatures:
  - 'The job wrapper failed to execute the job'
  - 'Cannot find/execute USER_JOB_WRAPPER file /usr/local/bin/wrapper.sh'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, user_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/user_proc.cpp
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
