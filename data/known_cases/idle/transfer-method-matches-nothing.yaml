id: transfer-method-matches-nothing
title: 'The job is idle because no slot has a plugin for one of its URL schemes'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  A URL in the job's file lists adds the requirement that the node has a transfer plugin for its scheme, and no
  machine advertises that one. The scheme is misspelt, or the plugin is not installed on the nodes. Nodes also leave
  out a scheme whose plugin failed its test, and all schemes where `ENABLE_URL_TRANSFERS` is false.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The scheme is `{scheme}`.'
  - 'The pool has {offered}.'
fix:
  - 'Compare the scheme in the condition with `condor_status -af HasFileTransferPluginMethods | sort | uniq -c`.'
  - >-
    Correct the URL, bring your own plugin with `transfer_plugins`, or ask the admin to add it to
    `FILETRANSFER_PLUGINS`. If it is there already, the admin checks `ENABLE_URL_TRANSFERS`, and that the nodes can
    fetch the URL in `<scheme>_TEST_URL`.
  - 'If you changed the submit file, remove the idle job and resubmit. It worked if `condor_q` shows the job running.'
signatures:
  - '[9] 0 stringListIMember("{scheme}",TARGET.HasFileTransferPluginMethods)'
probe_values: [clause, offered]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
