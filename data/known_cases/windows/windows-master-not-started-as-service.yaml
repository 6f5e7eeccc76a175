id: windows-master-not-started-as-service
title: 'condor_master was run by hand on Windows, where it must start as a service'
area: windows
kind: cause
actor: admin
basis: documented
cause: >-
  On Windows the master runs as a service. Started from a command prompt as on Linux, it cannot reach the Service
  Control Manager and stops with error 1063. Recent releases no longer print this.
fix:
  - >-
    In a Command Prompt run as Administrator, run `net start condor`, or start HTCondor from the Services panel.
  - >-
    It worked if `condor_status` answers and the MasterLog shows the daemons starting.
signatures:
  - 'In StartServiceCtrlDispatcher, Error number: 1063'
platforms: [windows]
sources:
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor v25.13.2, service.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/service.WINDOWS.cpp
