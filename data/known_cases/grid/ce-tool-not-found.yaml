id: ce-tool-not-found
title: 'A condor_ce tool or other script cannot find the HTCondor program that it wraps'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  A wrapper script, usually a `condor_ce_*` command, runs an HTCondor tool that is not in its `PATH`. The `condor`
  package is missing, damaged or too old, or HTCondor is installed in an unusual place.
fix:
  - 'Run `rpm --verify condor`, and install or reinstall the package if files are missing.'
  - 'If it is installed elsewhere, add its `bin` and `sbin` to `PATH`, on a CE in `/etc/sysconfig/condor-ce`.'
  - 'It worked if the same command now runs.'
signatures:
  - 'exec: condor_job_router_info: not found'
  - 'exec: condor_q: not found'
  - 'exec: condor_status: not found'
  - 'exec: condor_ping: not found'
  - 'Could not find Job Router diagnostic tool. Please verify your HTCondor installation.'
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor-CE, condor_ce_q'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_q
  - title: 'HTCondor-CE, condor_ce_status'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_status
  - title: 'HTCondor-CE, condor_ce_ping'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_ping
  - title: 'HTCondor-CE, condor_ce_job_router_info'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_job_router_info
