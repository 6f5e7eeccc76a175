id: job-python-package-missing
title: "The job's Python cannot import a module"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  By default a job does not inherit your active conda or virtual environment. Without a shared file system it sees
  neither packages in your home directory nor your other `.py` files.
details:
  - 'Python found no module named `{module}`.'
  - >-
    It did find `{package}`, but without the part `{part}`: that package is another version or incomplete, or a pickle
    file was written with another version.
fix:
  - >-
    If `{module}` is your own code, add its file or folder to `transfer_input_files`. For "No package metadata", install
    it instead.
  - >-
    For a package, use an image that has it (`container_image`). Or, with the job's version of Python,
    run `python3 -m pip install --target=packages <package>`, add `packages` to `transfer_input_files`, and put
    `export PYTHONPATH=$PWD/packages` in the job's script.
  - >-
    If it is part of another version of its package or of Python, as `imp` was until 3.11, use that version.
  - >-
    If the nodes share your file system, activate the environment inside the job's script, or call its `bin/python` by
    the full path.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "ModuleNotFoundError: No module named '{module}'"
  - "ModuleNotFoundError: No module named '{package}.{part}'"
  - 'ImportError: No module named {module}'
  - '/usr/bin/python3: No module named {module}'
  - "ImportError: Missing optional dependency '{module}'."
  - 'PackageNotFoundError: No package metadata was found for {module}'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
  - title: 'Message texts in pandas 2.2'
  - title: 'CHTC guides, python-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/python-jobs.md
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
