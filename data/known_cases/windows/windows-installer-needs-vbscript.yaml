id: windows-installer-needs-vbscript
title: 'The Windows installer cannot run its VBScript steps'
area: windows
kind: cause
actor: admin
basis: documented
cause: >-
  The HTCondor installer runs some steps as VBScript and cannot load that engine, usually because it is not registered.
fix:
  - >-
    In a Command Prompt run as Administrator, go to the `System32` folder and run `regsvr32 vbscript.dll`.
  - >-
    Start the installer again. It worked if it finishes without error 2738.
relayed_signatures:
  - 'Error 2738. Could not access VBScript run time for custom action'
platforms: [windows]
sources:
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
