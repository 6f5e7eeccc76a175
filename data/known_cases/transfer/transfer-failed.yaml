id: transfer-failed
title: 'A file transfer failed, and these lines do not say why'
area: transfer
kind: symptom
actor: either
basis: inferred
cause: >-
  The shadow (on the access point) and the starter (on the execute node) could not finish copying the job's files. These
  lines only record the failure. The file name and the error are in the hold reason, or in the log of the side that
  failed first.
fix:
  - >-
    Run `condor-kb why {job}` on the access point: it reads the reason from the job's ad and event log.
  - >-
    If the job is not held, read the lines just before these in the `ShadowLog` on the access point (`condor_config_val
    SHADOW_LOG`) and in `StarterLog.slotN` on the execute node.
  - >-
    Look for an `errno` or a URL: it names the file and the fault.
signatures:
  - 'File transfer failed (status=0).'
  - 'DoDownload: exiting with upload errors'
  - 'DoDownload: exiting with download errors'
  - 'DoUpload: (Condor error code ..., subcode ...)'
  - 'DoDownload: consuming rest of transfer and failing after encountering the following error'
  - 'Sandbox transfer failed.'
  - 'File transfer failed, forcing disconnect.'
  - 'JICShadow::transferOutputMopUp(void): Mopping up failed transfer'
  - 'failed to receive file(s) from <192.0.2.1:9618>'
  - 'DoDownload: exiting at 2100'
  - 'Code 12 Subcode ...'
  - 'Code 13 Subcode ...'
relayed_signatures:
  - 'Failed to transfer files'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-start-loop
  - job-setup-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor V8_8_17, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
