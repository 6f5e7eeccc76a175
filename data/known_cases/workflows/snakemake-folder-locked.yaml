id: snakemake-folder-locked
title: 'Another Snakemake run has left its lock or unfinished files'
area: workflows
kind: cause
actor: submitter
basis: documented
cause: >-
  Another Snakemake is running there, or the last one was killed, as when its own job or login session ended, and left
  its lock or outputs that are marked incomplete.
fix:
  - >-
    Check with `condor_q` and `ps` that no other run is alive, then run `snakemake --unlock` if the folder is locked.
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
