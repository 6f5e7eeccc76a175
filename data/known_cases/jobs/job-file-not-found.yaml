id: job-file-not-found
title: 'The job could not find a file or folder'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  With file transfer, a job starts in a scratch folder with only its executable and what `transfer_input_files` lists.
  Listed files arrive without their folders. A full path on the access point works only where the nodes share that file
  system.
details:
  - 'It looked for `{path}`.'
  - 'The input of that name arrives as `{arrives_as}`.'
  - 'That is the first word of the input `{with_spaces}`: the name was split at its space.'
fix:
  - >-
    If it is an input, add it to `transfer_input_files`, set `should_transfer_files = YES`, and open it by its bare
    name. To keep a relative path that has no `..`, set `preserve_relative_paths = true`.
  - >-
    If an earlier command should have made it, find why that failed. If it is being written, create its folder with
    `mkdir -p` in the script first.
  - >-
    If it is in `transfer_input_files` already, put `ls -lR` in the script and compare the names, letter case included.
    Older bash also says this of a binary whose loader is missing: run that in an image of the system that it was built
    for.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
exact_fix:
  - >-
    If it is the same file, have the job open it as `{arrives_as}`. Otherwise transfer it too, with
    `preserve_relative_paths = true`.
  - >-
    Rename `{with_spaces}` without spaces, or quote it: `arguments = "'<the name>'"` in the submit file, and `"$1"` in
    a script.
  - 'Resubmit. It worked if the job''s `error` file no longer has the message.'
stderr_signatures:
  - "FileNotFoundError: [Errno 2] No such file or directory: '{path}'"
  - "IOError: [Errno 2] No such file or directory: '{path}'"
  - "OSError: [Errno 2] No such file or directory: '{path}'"
  - 'FileNotFoundError: {path} not found.'
  - 'FileNotFoundError: ... {path} does not exist'
  - "/usr/bin/python3: can't open file '{path}': [Errno 2] No such file or directory"
  - "python: can't open file '{path}': [Errno 2] No such file or directory"
  - "python3: can't open file '{path}': [Errno 2] No such file or directory"
  - "FileNotFoundError: [Errno 2] Unable to synchronously open file (unable to open file: name = '{path}', errno = 2, error message = 'No such file or directory'"
  - "open file (unable to open file: name = '{path}', errno = 2, error message = 'No such file or directory'"
  - |-
    Error in file(...) : cannot open the connection
    cannot open file '{path}': No such file or directory
  - "Fatal error: cannot open file '{path}': No such file or directory"
  - "Fortran runtime error: Cannot open file '{path}': No such file or directory"
  - |-
    Error in gzfile(...) : cannot open the connection
    cannot open compressed file '{path}', probable reason 'No such file or directory'
  - 'SystemError: opening file "{path}": No such file or directory'
  - 'Can''t open perl script "{path}": No such file or directory'
  - 'java.io.FileNotFoundException: {path} (No such file or directory)'
  - 'java.nio.file.NoSuchFileException: {path}'
  - "File '{path}' does not exist or is non-readable"
  - "Error: '{path}' does not exist in current working directory"
  - 'filesystem error: cannot ...: No such file or directory [{path}]'
  - 'Cannot open {path}: No such file or directory at count.pl line 1.'
  - 'Error: Unable to access jarfile {path}'
  - 'Error in <TFile::TFile>: file {path} does not exist'
  - 'SysError in <TFile::TFile>: file {path} can not be opened for reading (No such file or directory)'
  - 'macro {path} not found in path'
  - './job.sh: line 3: {path}: No such file or directory'
  - 'bash: {path}: No such file or directory'
  - 'sh: 0: cannot open {path}: No such file'
  - './job.sh: 3: cannot open {path}: No such file'
  - "cp: cannot stat '{path}': No such file or directory"
  - "mv: cannot stat '{path}': No such file or directory"
  - 'cat: {path}: No such file or directory'
  - 'gzip: {path}: No such file or directory'
  - "ls: cannot access '{path}': No such file or directory"
  - "chmod: cannot access '{path}': No such file or directory"
  - "cannot open '{path}' for reading: No such file or directory"
  - "sed: can't read {path}: No such file or directory"
  - 'tar (child): {path}: Cannot open: No such file or directory'
  - 'tar: {path}: Cannot open: No such file or directory'
  - 'unzip: cannot find or open {path}, ... or'
  - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''{path}'''
probe_values: [arrives_as, with_spaces]
explains:
  - job-command-not-found
  - job-aborted-itself
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11, NumPy 2.4, h5py, R 4.2 with data.table and readr, g++ 12, Julia 1.12, Perl 5.36, OpenJDK 17, gfortran 12, bash 5.1 and 5.2, dash 0.5, coreutils 9.1 and tar 1.34'
  - title: 'Message texts in ROOT 6.40'
  - title: 'CHTC guides, htc-job-file-transfer.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-job-file-transfer.md
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'pip 23.2.1, req_file.py'
    url: https://github.com/pypa/pip/blob/23.2.1/src/pip/_internal/req/req_file.py
