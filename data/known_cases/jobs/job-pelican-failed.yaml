id: job-pelican-failed
title: 'A Pelican transfer inside the job failed'
area: jobs
kind: symptom
actor: submitter
basis: inferred
general: true
cause: >-
  The job's script ran the client itself. The rest of the line gives the reason.
  `pelican object ls` and `stat` print "Failure getting" too, which is harmless if the script only tests for a file.
fix:
  - >-
    For "remote object already exists", upload under a new name. Otherwise try the command on the access point, to tell
    a wrong path from trouble at the node.
  - >-
    For a transfer, put the URL in `transfer_input_files` or `transfer_output_remaps` instead. HTCondor then reports
    failures, and uses the token that your access point issues, if any.
  - "Resubmit. It worked if the job is not held and the files arrive."
stderr_signatures:
  - 'Failure getting osdf:///lab/data/in.tar:'
  - 'Failure putting ... osdf'
  - 'level=error msg="Failure putting /srv/out.tar:'
explains:
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'pelican, object_get.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/object_get.go
  - title: 'pelican, object_put.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/object_put.go
  - title: 'OSPool guides, osdf.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/managing_data/osdf.md
