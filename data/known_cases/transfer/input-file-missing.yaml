id: input-file-missing
title: 'An input file does not exist on the access point'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A file named in `transfer_input_files` (or the `executable` or `input`) was not found on the access point (with
  `-remote`, on the machine you submitted from). Usually the name has a typo or the wrong path: relative names start
  from `initialdir`, commas separate them, and wildcards, `~` and quotes in the list are literal. Otherwise the file
  was moved or deleted after submission, or an earlier DAG node never produced it. "Failed to expand" means a missing or
  unreachable folder written with a final `/`: mend that and submit again.
details:
  - '`{named}` does not exist, but `{other_case}` does: the names differ only in letter case, which counts.'
  - '`{named}` does not exist, but `{other_folder}` does: that name is in another folder.'
  - '`{named}` does not exist, but `{similar}` does, and may be the one that was meant.'
  - '`{broken_link}` is a symbolic link to a file that does not exist.'
  - 'Names with only spaces between them are taken for one name: write `{with_commas}`.'
  - '`{exists_now}` exists now, so the job only has to be released.'
  - '`{named}` does not exist, but `{from_one}` does: the files may be numbered from 1, and `$(Process)` counts from 0.'
  - 'HTCondor looked for a file that is really called `{named}`: the `{sign}` counts as part of the name.'
fix:
  - >-
    Run `ls -l {path}` on the access point, and compare with `condor_q {job} -af Iwd TransferInput`.
  - >-
    If the name is right, create or restore the file.
  - >-
    If it is wrong, correct the submit file and resubmit. For `transfer_input_files` you can instead edit the queued
    job: `condor_qedit {job} TransferInput '"<your files>"'`, with commas between the names.
  - >-
    Unless you resubmitted, run `condor_release {job}`; a job whose spooling failed is removed, so submit that again. It
    worked if the job log shows "Job executing" and no new hold.
exact_fix:
  - >-
    Write `{meant}` in place of `{named}` if it is the right file, keeping any macro; remove the job and resubmit. Or
    create the missing file, and run `condor_release {job}`.
  - >-
    Or start the job in the folder of `{other_folder}`: relative names start from `initialdir`, or from a DAG node's
    `DIR`, and not from where the submit file is.
  - >-
    If the first job should get `{from_one}`, end the submit file with `queue n from seq 1 <count> |`, and write `$(n)`
    for `$(Process)`. Remove job {job}, and submit the numbers that have not run. Otherwise create the
    missing file, and run `condor_release {job}`.
  - 'Restore the file that `{broken_link}` points to, or correct the link, and run `condor_release {job}`.'
  - 'Write `{with_commas}` in `transfer_input_files`, remove the job and resubmit.'
  - >-
    Write the line without the `{sign}`: it takes plain names with commas between them, and no wildcards, quotes, `~`
    or comment. To send many files, list their folder. Remove the job and resubmit.
  - 'Run `condor_release {job}`, now that `{exists_now}` is there.'
  - 'It worked if the job log shows "Job executing" and no new hold.'
signatures:
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 2) No such file or directory'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: |Error: ... reading from file /home/ada/run/data.csv: (errno 2) No such file or directory'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 2) No such file or directory'
  - 'reading from /home/ada/run/data.csv: (errno 2) No such file or directory; STARTER failed to receive file(s)'
  - 'reading from /home/ada/run/data.csv: (errno 2) No such file or directory; SCHEDD failed to receive file(s)'
  - 'Failed to expand ''...'' in transfer input file list.'
probe_values: [named, other_case, other_folder, similar, exists_now, broken_link, with_commas, from_one, meant, sign]
explains:
  - input-transfer-failed
  - stdout-file-missing
  - transfer-file-missing
  - spool-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'OSPool documentation, monitor_review_jobs.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/submitting_workloads/monitor_review_jobs.md
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
