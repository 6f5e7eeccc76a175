id: output-left-in-subfolder
title: "The job's output was left in a subfolder and did not come back"
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Without `transfer_output_files`, HTCondor brings back only the new files at the top of the job's folder. Subfolders
  are deleted with that folder when the job ends.
details:
  - 'The job exited 0. {script} writes into the folder `{folder}`, and `{missed}` is not on the access point.'
  - 'It says that it saved a file, `{saved}` from the top of its folder, and that did not come back.'
fix:
  - 'If you need it, put `transfer_output_files = {folder}` in the submit file, with other outputs after commas.'
  - 'Resubmit: what was left behind is gone. It worked if `{folder}` comes back with the job''s other output.'
probe_values: [folder, script, missed, saved]
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
