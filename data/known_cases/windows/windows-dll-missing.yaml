id: windows-dll-missing
title: 'The Windows program could not load a DLL that it needs'
area: windows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job's program, or one that its script calls, could not start. Status -1073741515 (0xC0000135) means that a DLL was
  not found; -1073741511 and -1073741701 mean that the one found is the wrong version or mixes 32 and 64 bits. Usually
  the node lacks the Visual C++ or compiler runtime, or the job lacks your `PATH`.
fix:
  - >-
    List what it needs with Visual Studio's `dumpbin /dependents <your program>`.
  - >-
    Add those DLLs, in the version and the 32 or 64 bits that it was built for, to `transfer_input_files`, link
    statically, or ask the admin to install the runtime. For software installed on the node, set `PATH` with
    `environment`.
  - >-
    Resubmit. It worked if the log shows `return value 0`.
signatures:
  - 'Normal termination (return value -1073741515)'
  - 'Job 12.0 terminated: exited with status -1073741515'
  - 'Process exited, pid=4711, status=-1073741515'
  - 'Normal termination (return value -1073741511)'
  - 'Normal termination (return value -1073741701)'
explains:
  - job-exit-nonzero
  - job-killed-by-signal
  - output-file-missing
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'mingw-w64 10.0.0, ntstatus.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/ntstatus.h
  - title: 'HTCondor v25.13.2, posix.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/posix.WINDOWS.cpp
