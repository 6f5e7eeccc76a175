id: config-syntax-obsolete
title: The configuration uses a form that HTCondor has retired
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The file assigns a value with `:` in place of `=`, or uses a SUBSYS.LOCALNAME.KNOB override. Both usually come from
  old configurations. A line that has lost its `use` or its `=`, such as `ROLE : Execute` or one with a host:port, is
  read as the first form too. Depending on the version this is a warning, an error, or a setting that has no effect.
fix:
  - >-
    On the line given, change `NAME : value` to `NAME = value`, or add the missing `=`. A template or an included file
    keeps its colon, and needs `use` or `include` in front, as in `use ROLE : Execute`.
  - >-
    Shorten `SUBSYS.LOCALNAME.KNOB` to `LOCALNAME.KNOB`.
  - >-
    Run `condor_reconfig`. It worked if the warning is gone and `condor_config_val -v <setting>` shows your value.
signatures:
  - 'obsolete use of '':'' for parameter assignment'
  - 'configuration variables appear to be an unsupported form of SUBSYS.LOCALNAME.* override'
explains:
  - config-syntax-error
sources:
  - title: 'HTCondor v25.13.2, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/config.cpp
  - title: 'HTCondor v23.9.6, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_utils/condor_config.cpp
