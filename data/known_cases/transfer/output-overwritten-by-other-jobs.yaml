id: output-overwritten-by-other-jobs
title: "The jobs overwrote one another's output file"
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Where jobs share their initial folder and a file name, only the file of the job that ended last is left.
details:
  - 'The {count} jobs have different arguments, and all of them write `{output}`.'
fix:
  - >-
    If it is a result, give each its own name: `transfer_output_remaps = "{output} = $(Process)_{output}"`. In a path,
    put `$(Process)_` after the last slash.
  - 'Without file transfer, remaps do nothing: have the script put its arguments into the name.'
  - 'Resubmit: the other results are gone. It worked if there is one file for each job.'
probe_values: [count, output]
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
