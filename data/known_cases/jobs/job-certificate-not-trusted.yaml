id: job-certificate-not-trusted
title: "The job could not verify a server's certificate"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The node or the image lacks the authority that signed the server's certificate, or the certificate has expired or is
  for another name. Small images often have no authorities at all, and grid servers use their own. curl's error 77 is
  about the local file of authorities, which is missing or unreadable.
fix:
  - >-
    If the certificate has expired or is for another name, check the address and tell the server's owner. In an old
    image, it may be the authority that has expired.
  - >-
    Install or update `ca-certificates` in the image, or transfer a bundle that has the server's authority and name it
    in `SSL_CERT_FILE`, `CURL_CA_BUNDLE` and `REQUESTS_CA_BUNDLE`. `wget` takes it with `--ca-certificate`. Do not turn
    checking off.
  - 'For error 77, correct the path in `--cacert`, `CURL_CA_BUNDLE` or `SSL_CERT_FILE`: it must exist on the node.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'
  - 'curl: (60) SSL certificate problem:'
  - 'curl: (77) error setting certificate file:'
  - 'ERROR: The certificate of ... is not trusted'
explains:
  - job-network-unavailable
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in curl 7.88, wget 1.21 and Python 3.11'
