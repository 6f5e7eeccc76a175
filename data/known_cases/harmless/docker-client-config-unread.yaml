id: docker-client-config-unread
title: 'Docker''s client could not read its own settings'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  HTCondor runs `docker` without a home directory of its own, so the client warns that it cannot load its config file.
  The warning lands in the job's stderr, and the container runs all the same.
fix:
  - >-
    Nothing needs mending, unless the image needs a registry login kept in that file.
stderr_signatures:
  - 'WARNING: Error loading config file: ...'
sources:
  - title: 'Docker CLI v19.03.0, config.go'
    url: https://github.com/docker/cli/blob/v19.03.0/cli/config/config.go
