id: job-root-dictionary-missing
title: 'The job has no ROOT dictionary for a data product'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  A module uses a class whose dictionary ROOT could not load. Either the package that defines the class is not set up in
  the job, or its dictionary was never generated.
fix:
  - "Set up that package in the job's script. If you built it yourself, check that the job's tarball has its libraries."
  - "If it fails with the package set up, add the class to the package's `classes_def.xml` and rebuild."
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'No dictionary found for the following classes:'
  - "checkDictionaries: Retrieving list of base classes for type '...' returned a nullptr."
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'canvas_root_io, DictionaryChecker.cc'
    url: https://github.com/art-framework-suite/canvas-root-io/blob/26f1563d78/canvas_root_io/Utilities/DictionaryChecker.cc
  - title: 'SBN software wiki, Trouble_Shooting_and_Gotchas.md'
    url: https://github.com/SBNSoftware/SBNSoftware.github.io/blob/000d205674/icaruscode_wiki/Trouble_Shooting_and_Gotchas.md
