id: job-software-module-unknown
title: 'The job could not load a software module'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The nodes can have other modules than the access point, and a job usually lacks the `MODULEPATH` and the modules that
  your login sets up. A misspelt name or an old Lmod cache also makes a module unknown.
fix:
  - >-
    Put `module avail` in the job's script to see what the node has. With Lmod, if the module should be there, try
    `module --ignore_cache load <name>`.
  - >-
    Add the `module use` lines from your login files to the script. If modules "exist but cannot be loaded", `module
    spider <name>/<version>` shows what to load first.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'The following module(s) are unknown:'
  - 'ERROR: Unable to locate a modulefile for'
  - 'These module(s) or extension(s) exist but cannot be loaded as requested:'
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-shared-library-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Lmod, en.lua'
    url: https://github.com/TACC/Lmod/blob/d4d27f9c0c/messageDir/en.lua
  - title: 'Message texts in Environment Modules 5'
  - title: 'CHTC guides, htc-modules.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-modules.md
