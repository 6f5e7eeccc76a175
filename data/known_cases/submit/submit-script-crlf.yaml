id: submit-script-crlf
title: 'The script has Windows (CRLF) line endings'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The executable was saved with DOS/Windows line endings. Linux would take the carriage return as part of the
  interpreter's name on the `#!` line, and the job would fail to start.
fix:
  - 'Convert it with `dos2unix {path}` or `sed -i ''s/\r$//'' {path}`, and set your editor to LF line endings.'
  - 'If the message was only a WARNING, the job was queued as it is: remove it, unless it runs on Windows.'
  - 'Submit again; do not use `-allow-crlf-script` for a Linux job. It worked if `file {path}` no longer says CRLF and the job is queued.'
signatures:
  - 'Executable file run.sh is a script with CRLF (DOS/Windows) line endings.'
  - 'is a script with CRLF (DOS/Win) line endings'
  - 'This generally doesn''t work, and you should probably run ''dos2unix run.sh'''
  - 'Run with -allow-crlf-script if this is really what you want'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
