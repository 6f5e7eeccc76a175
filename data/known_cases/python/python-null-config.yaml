id: python-null-config
title: 'The Python bindings found no HTCondor configuration'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  No condor_config file was found, so the bindings run with an empty configuration and do not know where the schedd or
  collector is. This is usual after `pip install htcondor` on a laptop, in a container or in CI: the package is only a
  client. It is harmless if you only parse ClassAds or logs, or name the collector yourself.
fix:
  - 'Run the code on an access point, or set `CONDOR_CONFIG` to the pool''s configuration file before the import. In a container, mount `/etc/condor` too.'
  - 'For a remote pool, use `htcondor.Collector("cm.example.org")` and pass the ad from its `locate()` to `Schedd()`.'
  - 'If you need no pool, `export CONDOR_CONFIG=/dev/null` silences the warning. Otherwise it worked if `htcondor.Schedd().query()` returns.'
signatures:
  - 'Therefore, we are using a null condor_config.'
  - 'Using a null condor_config.'
  - 'UserWarning: Neither the environment variable CONDOR_CONFIG, /etc/condor/, /usr/local/etc/, nor ~condor/ contain a condor_config source. Therefore, we are using a null condor_config.'
explains:
  - schedd-not-found
sources:
  - title: 'HTCondor v23.9.6, htcondor/__init__.py'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/bindings/python/htcondor/__init__.py
  - title: 'HTCondor V8_8_17, pypi/htcondor/__init__.py'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/build/packaging/pypi/htcondor/__init__.py
