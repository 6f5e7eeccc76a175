id: output-file-missing
title: 'The job did not create an output file that it was to transfer back'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A file named in `transfer_output_files` did not exist in the job's scratch folder when the job ended. Usually the
  program failed or crashed before writing it, so the real error is in the job's stderr. Otherwise the name has a typo,
  or the file was written to a subfolder or an absolute path. With `ON_EXIT_OR_EVICT`, it must already exist at each
  eviction.
details:
  - >-
    The program exited with code {exit_code}.
  - 'The job''s script writes `{written_as}`, but `transfer_output_files` asks for `{listed_as}`.'
  - 'HTCondor looked for a file that is really called `{listed_as}`: the `{sign}` counts as part of the name.'
  - 'The script writes `{listed_as}`, but then runs `{removed_by}`. Outputs are sent only after the script has ended.'
  - 'The script starts `{in_background}` in the background and does not wait for it. The job ends with the script.'
fix:
  - >-
    Read the job's `error` and `output` files, and mend what made it fail; `condor-kb why {job}` finds and reads them.
    If they did not come back, run once without `transfer_output_files`.
  - >-
    Check that the job writes `{file}` at the path listed, relative to the folder it starts in; `ls -lR` at the end of
    the script shows what is there. Wildcards are not expanded.
  - >-
    If the file is optional or written late, `touch` it at the start of the script, or list a folder that always exists.
  - >-
    Remove the job and resubmit; a release reruns it with the old settings. It worked if the file arrives with no hold.
exact_fix:
  - >-
    List plain names, without the `{sign}`. For many files, list their folder, or take `transfer_output_files` out:
    every new file at the top of the job's folder then comes back.
  - 'Take out `{removed_by}`, or list only what remains in `transfer_output_files`.'
  - 'Put `wait` at the end of the script, after `{in_background}`.'
  - 'Make the two agree: list `{written_as}` in `transfer_output_files`, or have the script write `{listed_as}`.'
  - >-
    Remove the job and resubmit; a release reruns it with the old settings. It worked if the file arrives with no hold.
signatures:
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /var/lib/condor/execute/dir_4242/result.dat: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: |Error: ... reading from file /var/lib/condor/execute/dir_4242/result.dat: (errno 2) No such file or directory'
  - 'Transfer output files failure at ... while sending files to access point ... Details: ... reading from file /var/lib/condor/execute/dir_4242/result.dat: (errno 2) No such file or directory'
  - 'reading from /var/lib/condor/execute/dir_4242/result.dat: (errno 2) No such file or directory; SHADOW failed to receive file(s)'
  - 'Pelican Client Error: ... local file "/var/lib/condor/execute/dir_4242/result.dat" does not exist'
  - 'Transfer output files failure at ... using protocol ... Details: could not open local file /var/lib/condor/execute/dir_4242/result.dat, error 2 (No such file or directory)'
relayed_signatures:
  - 'local file "/var/lib/condor/execute/dir_4242/result.dat" does not exist'
probe_values: [written_as, listed_as, sign, removed_by, in_background]
explains:
  - output-transfer-failed
  - transfer-file-missing
  - transfer-plugin-failed
  - osdf-transfer-failed
  - job-exit-nonzero
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, multifile_curl_plugin.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
