id: docker-client-config-unread
title: 'Docker''s client could not read its own settings'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The `docker` client could not read or parse `.docker/config.json` in its home directory, which recent HTCondor sets to
  that of the condor account. The warning lands in the job's stderr, and the container runs all the same.
fix:
  - >-
    Nothing needs mending, unless the image needs a registry login kept in that file.
stderr_signatures:
  - 'WARNING: Error loading config file: ...'
sources:
  - title: 'Docker CLI v19.03.0, config.go'
    url: https://github.com/docker/cli/blob/v19.03.0/cli/config/config.go
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
