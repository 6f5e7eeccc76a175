id: snakemake-folder-locked
title: 'Another Snakemake run has left its lock or unfinished files'
area: workflows
kind: cause
actor: submitter
basis: documented
cause: >-
  Another Snakemake is running there, or the last one was killed and left its lock or outputs marked incomplete.
fix:
  - >-
    Check with `condor_q` and `ps`, on each login node that you used, that no other run is alive. If the folder is
    locked, run your command once with `--unlock`.
  - >-
    Start it again with `--rerun-incomplete`. It worked if jobs are submitted.
relayed_signatures:
  - 'Error: Directory cannot be locked. Please make sure that no other Snakemake process'
  - 'The files below seem to be incomplete.'
sources:
  - title: 'Snakemake, exceptions.py'
    url: https://github.com/snakemake/snakemake/blob/ead894bdc3/src/snakemake/exceptions.py
  - title: 'Snakemake, FAQ'
    url: https://github.com/snakemake/snakemake/blob/ead894bdc3/docs/project_info/faq.rst
