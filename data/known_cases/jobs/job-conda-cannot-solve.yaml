id: job-conda-cannot-solve
title: 'Conda found no set of packages that fits the request'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  A package or a pinned version is not in the channels that conda searched, or the pins contradict each other. A job or
  an image build usually lacks your `~/.condarc`, and so the channels named there. An environment that was exported on
  another operating system also names builds that do not exist for the node's.
fix:
  - >-
    Check the names and versions that the message lists. Add the channel that has them under `channels:` in the
    environment file, or with `-c <channel>`. List a package that only PyPI has under `pip:`.
  - >-
    Loosen the pins that conflict. For a file from another system, export it again there with
    `conda env export --from-history`.
  - >-
    Build the environment once, as a container or with `conda-pack`, and send that with the job. It worked if the
    imports succeed.
stderr_signatures:
  - 'The following packages are not available from current channels:'
  - 'ResolvePackageNotFound:'
  - 'The following specifications were found to be incompatible with each other:'
  - 'Could not solve for environment specs'
explains:
  - job-conda-environment-missing
  - job-python-package-missing
  - job-command-missing
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of micromamba 2.9.0'
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'CHTC recipes, conda-env-yaml'
    url: https://github.com/CHTC/recipes/blob/8cdbe5bece/software/Conda/conda-env-yaml/README.md
