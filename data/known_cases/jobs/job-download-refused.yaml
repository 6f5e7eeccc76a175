id: job-download-refused
title: "A web request that the job made got an HTTP error"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The server, or a site's proxy, answered with an error. Usually 400 means a faulty request, 404 a wrong address, 401
  and 403 a missing login or a blocked client, 429 too many requests, and 500 or above trouble at the server.
fix:
  - 'Try the same request from the access point, and check any part that comes from `arguments`.'
  - >-
    If a public file fails only in jobs, download it once and list it in `transfer_input_files`. For 429, or 500 and
    above, try later.
  - 'If it needs a login, transfer your key or token in a file, and have the job send it with the request.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'curl: (22) The requested URL returned error:'
  - 'urllib.error.HTTPError: HTTP Error ...'
  - 'requests.exceptions.HTTPError: ... Client Error: ... for url:'
  - 'requests.exceptions.HTTPError: ... Server Error: ... for url:'
  - |-
    HTTP request sent, awaiting response
    ERROR 404: Not Found.
  - |-
    HTTP request sent, awaiting response
    ERROR 403: Forbidden.
explains:
  - job-file-not-found
  - job-input-corrupt
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of curl 7.88, wget 1.21, Python 3.11 and Requests 2.34'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
