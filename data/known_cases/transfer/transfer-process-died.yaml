id: transfer-process-died
title: 'The process that copies the files died or could not start'
area: transfer
kind: cause
actor: admin
basis: inferred
cause: >-
  The shadow and starter hand each transfer to a child process, which was killed, exited without reporting, or could not
  be created. Signal 9 is usually the kernel's out-of-memory killer, and 11 or 6 a crash. A failure to create it means a
  lack of memory, processes or file descriptors.
fix:
  - >-
    On the machine that wrote the message, look above it for an `ERROR` or a stack dump, and in `dmesg -T` for an
    out-of-memory kill.
  - >-
    If the access point is short of these resources, lower `MAX_JOBS_RUNNING` and run `condor_reconfig`; running jobs
    above the new number are evicted. For a crash, upgrade HTCondor.
  - >-
    Run `condor_release {job}` if the job is held. It worked if the job's files arrive.
signatures:
  - 'File transfer failed (killed by signal=...)'
  - 'Failed to read status report from file transfer pipe'
  - 'Failed to create FileTransfer DownloadThread!'
  - 'Failed to create FileTransfer UploadThread!'
  - 'Create_Pipe failed in FileTransfer::Upload'
  - 'Create_Pipe failed in FileTransfer::Download'
explains:
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
