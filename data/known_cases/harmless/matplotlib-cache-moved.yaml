id: matplotlib-cache-moved
title: 'Matplotlib could not write under the home directory, and used a temporary one'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The job's `HOME`, or `MPLCONFIGDIR` if set, is not writable on the execute node. Matplotlib carries on with a
  temporary cache if it can make one, and only starts more slowly. If the job failed, the cause is in another line.
fix:
  - >-
    If a shell script starts the job, put `export MPLCONFIGDIR=$PWD/matplotlib` at its top. It worked if the notice is
    gone.
stderr_signatures:
  - 'Matplotlib created a temporary ... directory at /tmp/matplotlib-ab12 because'
  - 'mkdir -p failed for path /home/ada/.config/matplotlib: [Errno 13] Permission denied'
sources:
  - title: 'Matplotlib 3.11.2, __init__.py'
    url: https://github.com/matplotlib/matplotlib/blob/v3.11.2/lib/matplotlib/__init__.py
