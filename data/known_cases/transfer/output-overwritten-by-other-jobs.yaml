id: output-overwritten-by-other-jobs
title: "The jobs overwrote one another's output file"
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Each job's files come back into its initial folder under their own names. Where jobs share that folder and a name,
  only the file of the job that ended last is left. The same happens where they write straight into it, on a shared file
  system.
details:
  - 'The {count} jobs have different arguments, and all of them write `{output}`.'
fix:
  - 'Give each its own name: `transfer_output_remaps = "{output} = $(Process)_{output}"`.'
  - 'If the jobs write there without file transfer, remaps do nothing: have the script put its arguments into the name.'
  - 'Resubmit: the other results are gone. It worked if there is one file for each job.'
probe_values: [count, output]
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
