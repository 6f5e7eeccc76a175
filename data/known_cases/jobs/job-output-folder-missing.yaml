id: job-output-folder-missing
title: 'The job writes into a folder that does not exist on the node'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  With file transfer, the job's scratch folder starts with only its inputs, without the other folders beside your submit
  file.
details:
  - 'It tried to write `{path}`.'
fix:
  - >-
    Create the folder with `mkdir -p` in the job's script, using a relative path. If the name is empty (`''`), set the
    variable that should hold it. If R's `pdf` fails in a folder that exists, check that the job may write there.
  - >-
    By default, only files at the top of the scratch folder come back. List the folder in `transfer_output_files`, with
    all your other results: only what is listed then returns.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "OSError: Cannot save file into a non-existent directory: '{path}'"
  - "FileNotFoundError: [Errno 2] Unable to synchronously create file (unable to open file: name = '{path}', errno = 2, error message = 'No such file or directory'"
  - "create file (unable to open file: name = '{path}', errno = 2, error message = 'No such file or directory'"
  - "mkdir: cannot create directory '{path}': No such file or directory"
  - "cp: cannot create regular file '{path}': No such file or directory"
  - 'Cannot write {path}: No such file or directory'
  - 'Cannot create {path}: No such file or directory'
  - "mv: cannot move '...' to '{path}': No such file or directory"
  - './job.sh: 3: cannot create {path}: Directory nonexistent'
  - 'Error in pdf(...) : cannot open file ''{path}'''
  - 'SysError in <TFile::TFile>: file {path} can not be opened (No such file or directory)'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-file-not-found
sources:
  - title: 'Messages from runs of pandas, h5py, coreutils 9.1 and dash 0.5'
  - title: 'CHTC guides, htc-job-file-transfer.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-job-file-transfer.md
  - title: 'ROOT as kept in cppyy, TFile.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/io/io/src/TFile.cxx
