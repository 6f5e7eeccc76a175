id: submit-executable-missing
title: 'The executable named in the submit file does not exist'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit cannot find the file on the `executable` line. A relative name is looked up in the directory where you
  submit (a DAG node's `DIR`), not in PATH or `initialdir`, so `executable = python` fails. Other reasons are a typo,
  arguments on the executable line, or a program that exists only on the execute node or in the container.
fix:
  - 'Run `ls -l {path}` from that directory, and correct `executable`. Put options on the `arguments` line.'
  - 'If the program is installed on the execute node or in the image, give its absolute path and add `transfer_executable = false`.'
  - 'If the message was only a WARNING, the job was queued as it is: remove it.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Executable file /home/ada/run.sh does not exist'
  - 'ERROR: Executable file ... does not exist'
  - 'Can''t access executable file run.sh: No such file or directory'
  - 'Can''t access executable file ...: No such file or directory'
explains:
  - submit-failed
  - dag-node-submit-failed
  - submit-executable-unreadable
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
