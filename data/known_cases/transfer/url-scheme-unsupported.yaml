id: url-scheme-unsupported
title: 'The execute node has no transfer plugin for the URL''s scheme'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  A name in `transfer_input_files` or an output destination has the form `scheme://...`, and no plugin on the execute
  node handles that scheme. The plugin is not installed there, is not listed in `FILETRANSFER_PLUGINS` or failed its
  start-up test, or the scheme has a typo. From 25.8 the job is tried again instead of held. More often such a job just
  stays idle, as `condor_submit` adds the scheme to its `Requirements`.
fix:
  - >-
    Compare the URL with what the nodes offer: `condor_status -af HasFileTransferPluginMethods | sort | uniq -c`.
  - >-
    Correct the scheme, or bring your own plugin with `transfer_plugins = <scheme>=<your plugin>`, and resubmit.
  - >-
    Otherwise ask the admin to install the plugin, add it to `FILETRANSFER_PLUGINS` and run `condor_reconfig` on the
    node.
  - >-
    Run `condor_release {job}` if it is held and you did not resubmit. It worked if the file is transferred.
signatures:
  - 'FILETRANSFER: plugin for type ... not found!'
  - 'FILETRANSFER:1:FILETRANSFER: plugin for type ... not found'
  - 'using protocol ... Details: ... plugin for type ... not found'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
