id: config-source-unreadable
title: A configuration file cannot be read
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The main configuration was found, but a further file, usually from LOCAL_CONFIG_FILE, does not exist or is not
  readable by this user. Often its name contains $(HOSTNAME) and the host was renamed, it is on a file system that is
  not mounted, or it was saved readable by root alone. "Global config source" in the message is the main file itself.
fix:
  - >-
    Check the file with `ls -l {path}`. Configuration files must be readable by everyone who runs HTCondor tools.
  - >-
    Create it, make it readable, or correct `LOCAL_CONFIG_FILE`. If it is optional, set `REQUIRE_LOCAL_CONFIG_FILE =
    False`.
  - >-
    It worked if `condor_config_val -config` lists the files without an error for an ordinary user. Then start HTCondor,
    or reconfigure it.
signatures:
  - 'ERROR: Can''t read config source /etc/condor/condor_config.local'
  - 'Can''t read config source'
  - 'Can''t read global config source'
  - 'the following configuration files cannot be read by user ''condor'''
relayed_signatures:
  - 'ERROR: Can''t read config file /etc/condor/condor_config.local'
explains:
  - daemon-exited
  - config-syntax-error
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor v25.13.2, tool.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tool.cpp
