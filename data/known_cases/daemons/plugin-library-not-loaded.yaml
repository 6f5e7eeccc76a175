id: plugin-library-not-loaded
title: A daemon plug-in or ClassAd library could not be loaded
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A shared library named by PLUGINS, PLUGIN_DIR, CLASSAD_USER_LIBS or CLASSAD_USER_PYTHON_LIB is usually missing, needs
  another library that is, or was built for another HTCondor version. The program runs on without it. Expressions that
  call a ClassAd library's functions then evaluate to errors.
fix:
  - >-
    Find the setting with `condor_config_val -v -dump PLUGIN` and `condor_config_val -v -dump CLASSAD_USER`, and run
    `ldd {path}`.
  - >-
    Install what `ldd` lists as not found, or the build that fits `condor_version`, or remove the setting if nothing
    needs it.
  - >-
    Restart HTCondor; for a ClassAd library, `condor_reconfig` is enough. On an execute node a restart evicts running
    jobs; those of an access point reconnect if it is back within their lease. It worked if the message is gone.
signatures:
  - 'Failed to load ClassAd user library'
  - 'Failed to load ClassAd user python library'
relayed_signatures:
  - 'Failed to load plugin: /usr/lib64/condor/plugins/site-plugin.so reason:'
sources:
  - title: 'HTCondor v25.13.2, LoadPlugins.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/LoadPlugins.cpp
  - title: 'HTCondor v25.13.2, compat_classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/compat_classad.cpp
