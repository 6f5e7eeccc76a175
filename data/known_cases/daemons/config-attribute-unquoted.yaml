id: config-attribute-unquoted
title: A custom attribute for a daemon's ad is not a valid ClassAd expression
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A setting listed in STARTD_ATTRS, SCHEDD_ATTRS or a similar list has a value that does not parse, nearly always a
  string without quotes, such as a version, a path or several words. The daemon runs on but leaves the attribute out, so
  jobs that require it do not match.
fix:
  - >-
    Find the setting with `condor_config_val -v -dump {attribute}`; it may have a prefix such as `SLOT1_`.
  - >-
    Put a text value in straight double quotes: `{attribute} = "<value>"`, with any prefix kept.
  - >-
    Run `condor_reconfig`. It worked if the message stops and `condor_status -any -af {attribute}` shows the value.
signatures:
  - 'CONFIGURATION PROBLEM: Failed to insert ClassAd attribute {attribute} = ... The most common reason for this is that you forgot to quote'
  - 'you forgot to quote a string value in the list of attributes being added'
  - 'CONFIGURATION PROBLEM: Failed to insert ClassAd attribute'
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
