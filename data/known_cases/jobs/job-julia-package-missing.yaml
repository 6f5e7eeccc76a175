id: job-julia-package-missing
title: "The job's Julia cannot find a package"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Usually the package is not in the job's project and depot, as the job lacks your `~/.julia`.
details:
  - 'The package is `{module}`.'
fix:
  - >-
    Install the packages into a project folder with `JULIA_DEPOT_PATH` set to that folder's full path, and add it to
    `transfer_input_files`.
  - "In the job's script, put `export JULIA_DEPOT_PATH=$PWD/<folder>` and run `julia --project=<folder> <script>`."
  - 'If it is your own module, transfer its file, `include` it, and write `using .<module>`, with the dot.'
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'ArgumentError: Package {module} not found in current path'
  - 'ArgumentError: Package {module} is required but does not seem to be installed'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Julia 1.12'
  - title: 'CHTC guides, julia-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/julia-jobs.md
