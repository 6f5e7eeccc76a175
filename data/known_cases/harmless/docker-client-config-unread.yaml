id: docker-client-config-unread
title: 'Docker''s client could not read its own settings'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The `docker` client could not read or parse its `config.json`, and went on without it. If the warning names another
  file, it may be another program's.
fix:
  - >-
    Do nothing, unless the image needs a registry login kept in that file. Then have its owner make it valid and
    readable.
stderr_signatures:
  - 'WARNING: Error loading config file: ...'
sources:
  - title: 'Docker CLI v19.03.0, config.go'
    url: https://github.com/docker/cli/blob/v19.03.0/cli/config/config.go
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
