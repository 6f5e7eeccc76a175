id: snakemake-config-outside-folder
title: 'Snakemake cannot send a config file from outside its working directory'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Without a shared file system the HTCondor executor transfers the config files by their relative paths, which may not
  lead upwards.
fix:
  - >-
    Move the file into the working directory, and give Snakemake its new path. It worked if jobs are submitted.
signatures:
  - 'is outside the working directory ... HTCondor cannot transfer files using relative paths'
sources:
  - title: 'snakemake-executor-plugin-htcondor, __init__.py'
    url: https://github.com/htcondor/snakemake-executor-plugin-htcondor/blob/1077e76dc4/snakemake_executor_plugin_htcondor/__init__.py
