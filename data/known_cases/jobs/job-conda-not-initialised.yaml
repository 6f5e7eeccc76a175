id: job-conda-not-initialised
title: "`conda activate` does not work in the job's shell"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Activation needs a shell function that your `~/.bashrc` defines, and a job does not read that file. The environment
  stayed inactive. Running `conda init`, as the message advises, does not help a job.
fix:
  - >-
    Put `eval "$(conda shell.bash hook)"` before `conda activate`, in the same script, and start that with
    `#!/bin/bash`. For mamba, the line is `eval "$(mamba shell hook --shell bash)"`, and likewise for micromamba.
  - 'Or skip activation: `conda run -n <name> <command>`, or the same with `mamba` or `micromamba`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "CondaError: Run 'conda init' before 'conda activate'"
  - "Your shell has not been properly configured to use 'conda activate'"
  - "is running as a subprocess and can't modify the parent shell"
  - "conda: error: argument COMMAND: invalid choice: 'activate'"
  - 'critical libmamba Shell not initialized'
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-r-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'conda, main_mock_activate.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/cli/main_mock_activate.py
  - title: 'conda 23.7.4, conda_argparse.py'
    url: https://github.com/conda/conda/blob/23.7.4/conda/cli/conda_argparse.py
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'mamba, activate.cpp'
    url: https://github.com/mamba-org/mamba/blob/03564bf487/micromamba/src/activate.cpp
