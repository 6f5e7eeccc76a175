id: windows-script-has-no-handler
title: 'Windows has no program registered for the script''s file extension'
area: windows
kind: cause
actor: either
basis: inferred
platforms: [windows]
cause: >-
  For a script other than a batch file, HTCondor looks up its extension in the registry to find the interpreter, and
  found none. Usually the interpreter is not installed on this node, or is registered for one user only. HTCondor then
  tries the file as a program, so for a real binary the line does no harm.
fix:
  - >-
    If the script is the job's, submit a `.bat` file that calls the interpreter by its full path, and list the script in
    `transfer_input_files`.
  - >-
    Or ask the admin to install the interpreter for all users. Windows Scripting Host types also need a verb, such as
    `OPEN_VERB_FOR_VBS_FILES = Open2`.
  - >-
    Resubmit. It worked if the job keeps running.
signatures:
  - 'Create_Process(): Failed to find an executable for extension'
explains:
  - job-start-failed
  - not-a-valid-windows-executable
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
