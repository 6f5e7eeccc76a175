id: executable-text-file-busy
title: 'The executable was open for writing when the job tried to start'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Linux does not run a file that a process has open for writing ("Text file busy"). The program was being rebuilt or
  copied on a shared file system as the job started, or `output`, `error` or `log` names the executable itself.
fix:
  - >-
    Check that `output`, `error` and `log` do not name the executable. If one does, restore the program too: it has
    been written to.
  - >-
    Let the build or copy finish. Give queued jobs their own copy of the program rather than rebuilding it in place.
  - >-
    Run `condor_release {job}`, or resubmit if the submit file changed. It worked if the job keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run'' ... (errno=26: ''Text file busy'')'
  - 'Code 6 Subcode 26'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
