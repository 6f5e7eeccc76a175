id: matplotlib-cache-moved
title: 'Matplotlib could not write to its cache directory'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The job's `HOME`, or `MPLCONFIGDIR` if set, is missing or not writable. Matplotlib carries on with a temporary cache
  if it can make one, and only starts more slowly. If the job failed, the cause is in another line.
fix:
  - >-
    Do nothing, or put `export MPLCONFIGDIR=$PWD/matplotlib` at the top of the job's shell script. It worked if the
    notice is gone.
stderr_signatures:
  - 'Matplotlib created a temporary ... directory at /tmp/matplotlib-ab12 because'
  - 'mkdir -p failed for path /home/ada/.config/matplotlib: [Errno 13] Permission denied'
sources:
  - title: 'Matplotlib 3.11.2, __init__.py'
    url: https://github.com/matplotlib/matplotlib/blob/v3.11.2/lib/matplotlib/__init__.py
