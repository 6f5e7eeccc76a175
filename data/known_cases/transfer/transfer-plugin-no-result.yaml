id: transfer-plugin-no-result
title: 'A file transfer plugin crashed or exited without reporting a result'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The plugin's result was missing, incomplete or had no error message. Usually the plugin crashed or was killed, could
  not load a library or interpreter on that node, or found the scratch disk full. A plugin supplied with
  `transfer_plugins` may also not implement the `-infile` and `-outfile` options. In releases such as 23.0,
  `curl_plugin` also gives no error message when the output file that it is to upload does not exist.
fix:
  - >-
    For an upload, check that the job creates the file; if it does not, mend the job and resubmit.
  - >-
    Otherwise run the plugin by hand on the execute node (`condor_submit -interactive`, without the URLs), with
    `-classad`, then `-infile` and `-outfile`, to see its own error.
  - >-
    If the plugin is yours, mend it and resubmit. If it is the site's, ask the admin to read `StarterLog.slotN` there
    and update it.
  - >-
    If only a few jobs failed, let them try again, with `condor_release {job}` if held. It worked if the transfer
    finishes.
signatures:
  - 'file transfer plugin ... exited with code ..., unable to open output file'
  - 'file transfer plugin ... exited ... no valid classads in output file'
  - 'failed unexpectedly with exit code ..., did not report a TransferError message'
  - 'exited unexpectedly without producing an error message'
  - 'Multi-file plugin at ... did not produce valid response; missing'
  - 'FILETRANSFER: Unable to open ... output file'
  - 'FILETRANSFER:1:exit by signal ... from /usr/libexec/condor/curl_plugin'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v23.9.6, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v23.0.20, multifile_curl_plugin.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.0.20/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
