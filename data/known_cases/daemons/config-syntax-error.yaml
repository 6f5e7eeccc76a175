id: config-syntax-error
title: A configuration file has a syntax error, or a line that failed
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  HTCondor stopped at the line and file that the message names, so no tool or daemon that reads this file will start.
  Common mistakes are a line without `=`, a long value broken without a trailing backslash, an `if` without `endif`,
  characters pasted from a web page, or a stray file in config.d. An `include` of a missing file or a failing command,
  and an `error :` line, are reported the same way.
fix:
  - >-
    Read any reason printed next to the message. Open {path} at that line, and look at the line before it too.
  - >-
    Write each setting as `NAME = value`, and move files that are not configuration out of config.d.
  - >-
    An included file must exist and be readable. If the source is a command (it ends in `|`, or is an `include command`
    line), run it by hand: it must exit with status 0.
  - >-
    It worked if `condor_config_val -config` runs without an error. Then run `condor_reconfig`, or start HTCondor if it
    is down.
signatures:
  - 'Configuration Error Line 12 while reading'
  - 'Configuration Error Line 12 while reading config source /etc/condor/config.d/10-site.conf'
  - 'Configuration Error File <...>, Line 12: Syntax Error'
  - 'Configuration Error File <...>, Line 12: Illegal Identifier'
  - 'Configuration Error "/etc/condor/config.d/10-site.conf", Line 12: Illegal Identifier'
  - 'Configuration Error "/etc/condor/config.d/10-site.conf", Line 12: Syntax Error, missing : or ='
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
  - title: 'HTCondor V7_4_2, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/config.cpp
  - title: 'HTCondor v25.13.2, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/config.cpp
