id: url-local-file-missing
title: 'The execute node could not open a file:// path'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A `file://` URL is opened on the execute node, not on the access point. The path has a typo, the file is missing or
  unreadable, or that node does not mount its file system. For output, the folder is missing or not writable.
fix:
  - >-
    Check the path (for output, its folder) with `ls -ld`. It must be absolute, with three slashes:
    `file:///data/a.tar.gz`.
  - >-
    Add your site's `requirements` for nodes that mount that file system, or drop `file://` so that the file goes
    through the access point.
  - >-
    Resubmit. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Couldn''t open file /staging/ada/a.tar.gz'
  - 'files failure at ... using protocol ... Details: Couldn''t open file /staging/ada/a.tar.gz'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'curl 7.88.1, file.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/file.c
