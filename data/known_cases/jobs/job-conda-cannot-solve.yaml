id: job-conda-cannot-solve
title: 'Conda found no set of packages that fits the request'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Usually a package or version is not in the channels that conda searched, or the pins conflict. A job or an image build
  often lacks your `~/.condarc` and its channels. An export from another operating system names builds that the node's
  lacks.
fix:
  - >-
    Check the names and versions that the message lists. Add their channel under `channels:` or with `-c <channel>`.
    List PyPI packages under `pip:`.
  - >-
    Loosen the pins that conflict. Export a file from another system with `conda env export --from-history`, and add its
    `pip:` list again.
  - 'If `__cuda` is missing, conda found no GPU driver: export `CONDA_OVERRIDE_CUDA=<version>`.'
  - 'Build the environment again. It worked if conda installs the packages.'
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
