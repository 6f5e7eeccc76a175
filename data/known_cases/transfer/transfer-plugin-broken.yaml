id: transfer-plugin-broken
title: 'A file transfer plugin cannot be run on the machine'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The plugin could not be executed for a transfer, or printed nothing valid when HTCondor asked it with `-classad` which
  URL schemes it handles. The file is missing or not executable, or its interpreter or a module is not installed (the
  Box, Google Drive and OneDrive plugins need Python's `requests`). It matters only to jobs that use that plugin.
fix:
  - >-
    If the hold reason first gives another plugin's error, mend that instead. Otherwise run `{path} -classad` on that
    machine and read the error. It should print `SupportedMethods`; if that takes over 20 seconds, the admin raises
    `FILETRANSFER_PLUGIN_CLASSAD_TIMEOUT` (recent releases only).
  - >-
    The admin installs what is missing, or takes the plugin out of `FILETRANSFER_PLUGINS`, and runs `condor_reconfig` on
    the node. For your own `transfer_plugins` script, check its `#!` line and execute bit, and resubmit.
  - >-
    Run `condor_release {job}` if it is held and you did not resubmit. It worked if that machine does not print the
    message again.
signatures:
  - 'FILETRANSFER: Failed to execute /usr/libexec/condor/curl_plugin'
  - 'FILETRANSFER: No output from /usr/libexec/condor/curl_plugin -classad, ignoring'
  - '/usr/libexec/condor/curl_plugin -classad did not produce a valid classad, ignoring'
  - 'FILETRANSFER: "/usr/libexec/condor/curl_plugin -classad" did not produce any output, ignoring'
  - 'FILETRANSFER: failed to add plugin "/usr/libexec/condor/curl_plugin" because'
  - 'plugin /usr/libexec/condor/curl_plugin is not operational'
  - 'FILETRANSFER: failed to invoke multifile transfer plugin /usr/libexec/condor/curl_plugin, aborting'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
  - url-scheme-unsupported
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
