id: initialdir-missing
title: 'The job''s working directory does not exist or cannot be reached'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job's initial working directory (`initialdir`, or the folder it was submitted from) was not there when the job was
  to start (hold code 14). It was deleted or renamed after submission, or its file system is not mounted. With a remote
  schedd, the path may exist only on the machine that submitted. After "Failed to execute" or "Create_Process" (hold
  code 6), it is the execute node that lacks the folder. Any failure to enter the folder is reported this way: with
  a subcode other than 2, go by the error after the path.
details:
  - '`{named}` does not exist, but `{other_case}` does: the names differ only in letter case, which counts.'
  - '`{named}` does not exist, but `{other_folder}` does: that name is in another folder.'
  - '`{named}` does not exist, but `{similar}` does, and may be the one that was meant.'
  - '`{exists_now}` exists now, so the job only has to be released.'
fix:
  - >-
    Run `ls -ld {path}` on the access point.
  - >-
    Restore the folder with its input files and run `condor_release {job}`. Or remove the job and resubmit from a folder
    that lasts, with `-spool` for a remote schedd.
  - >-
    If only the node lacks it, remove the job and resubmit with `should_transfer_files = YES`, or ask the admin to mount
    it there before you release the job.
  - >-
    It worked if the job runs and is not held again.
exact_fix:
  - >-
    If `{meant}` is the right folder, remove the job and resubmit with it as `initialdir`. Otherwise restore `{named}`
    and run `condor_release {job}`.
  - 'Run `condor_release {job}`, now that `{exists_now}` is there.'
  - 'It worked if the job runs and is not held again.'
signatures:
  - 'Cannot access initial working directory /home/ada/run'
  - 'Cannot access initial working directory /home/ada/run: No such file or directory'
  - 'Path does not exist. He who travels without bounds Can''t locate data.'
  - 'He who travels without bounds'
  - 'Code 14 Subcode ...'
probe_values: [named, other_case, other_folder, similar, exists_now, meant]
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - executable-not-found-on-node
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
