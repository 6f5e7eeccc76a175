id: job-router-old-syntax
title: 'The job routes use the old JOB_ROUTER_ENTRIES syntax'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The routes are written with `JOB_ROUTER_ENTRIES` or `JOB_ROUTER_DEFAULTS`. "deprecated" alone is a warning; after
  "will be ignored" or "no longer supported", jobs that need those routes stay idle. HTCondor-CE 23 and 24.0 set
  `JOB_ROUTER_DEFAULTS` themselves, so a warning about that alone is harmless if your own routes use the new syntax.
fix:
  - >-
    Save the configuration: `condor_ce_config_val -summary > <summary file>`. Outside a CE, use the `condor_`
    commands and HTCondor's own `config.d` throughout.
  - >-
    Convert it on any machine with HTCondor 23.3 or later: `condor_transform_ads -convert:file <summary file> > <routes
    file>`. Routes from a file or command must be rewritten by hand.
  - >-
    Review that file, put it in `/etc/condor-ce/config.d` under a name that sorts after the old routes, name its routes
    in `JOB_ROUTER_ROUTE_NAMES`, and remove the old settings.
  - >-
    Run `condor_ce_reconfig`. It worked if `condor_ce_job_router_info -config` lists your routes and no
    warning names `JOB_ROUTER_ENTRIES`.
signatures:
  - 'JobRouter WARNING: ... are no longer supported. New configuration'
  - 'syntax for the job router is defined using JOB_ROUTER_ROUTE_NAMES and JOB_ROUTER_ROUTE_<name>'
  - 'JobRouter WARNING: ... deprecated and will be removed for V24 of HTCondor'
  - 'will be ignored because JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES is false'
explains:
  - ce-job-not-routed
  - job-router-route-invalid
sources:
  - title: 'HTCondor v25.13.2, transform_ads.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/transform_ads.cpp
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor v23.9.6, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor-CE documentation, job-router-overview.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/configuration/job-router-overview.md
  - title: 'HTCondor-CE documentation, releases.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v24/releases.md
