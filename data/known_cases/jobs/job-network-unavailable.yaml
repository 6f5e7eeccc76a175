id: job-network-unavailable
title: 'The job could not reach a server'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program got no connection from the node. Many nodes have no route to the internet, or only through a proxy that
  your login knows and the job does not. A misspelt or stopped server looks the same. Hugging Face also blames the
  connection for most HTTP errors.
fix:
  - 'Download data, models and packages beforehand and list them in `transfer_input_files`.'
  - >-
    For Hugging Face, read the earlier exceptions. After 429, run fewer jobs at once; after 403, check your token's
    permissions; after 500, try later. "Outgoing traffic has been disabled" means offline mode: the job's cache lacks
    the file.
  - >-
    If the job must connect, try the address from the access point, then ask your site whether the nodes need
    `https_proxy`. `ssh` and `scp` ignore that variable: return results with `transfer_output_files` instead.
  - >-
    `localhost` now means the node: start that server inside the job, or name its machine. If the traceback shows
    `gethostname`, the node's own name does not resolve: use `127.0.0.1`. If it ends in `multiprocessing`, find why one
    of the job's processes died.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'socket.gaierror: [Errno -2] Name or service not known'
  - 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
  - 'URLError: <urlopen error [Errno -2] Name or service not known>'
  - 'URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
  - 'OSError: [Errno 101] Network is unreachable'
  - 'requests.exceptions.ConnectionError: ... Max retries exceeded with url'
  - 'curl: (6) Could not resolve host:'
  - 'curl: (7) Failed to connect to ... port 443 after 3 ms'
  - 'wget: unable to resolve host address'
  - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url'
  - 'An error happened while trying to locate the file on the Hub and we cannot find the requested files'
  - 'An error happened while trying to locate the files on the Hub, and we cannot find the appropriate snapshot folder'
  - 'We couldn''t connect to ''https://huggingface.co'' to load'
  - 'URLError: <urlopen error [Errno 111] Connection refused>'
  - 'URLError: <urlopen error [Errno 110] Connection timed out>'
  - 'URLError: <urlopen error [Errno 113] No route to host>'
  - 'URLError: <urlopen error timed out>'
  - 'ConnectionRefusedError: [Errno 111] Connection refused'
  - 'ssh: connect to host ... port 22: Connection timed out'
  - 'ssh: connect to host ... port 22: No route to host'
  - 'ssh: connect to host ... port 22: Network is unreachable'
  - 'ssh: Could not resolve hostname'
explains:
  - job-python-package-missing
  - job-file-not-found
  - job-input-corrupt
  - job-exit-nonzero
  - output-file-missing
  - job-pip-finds-no-package
sources:
  - title: 'Message texts in glibc 2.36, curl 7.88, wget 1.21 and huggingface_hub 2.8'
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'huggingface_hub, _snapshot_download.py'
    url: https://github.com/huggingface/huggingface_hub/blob/ee0a4510f4/src/huggingface_hub/_snapshot_download.py
  - title: 'Transformers 4.40.0, hub.py'
    url: https://github.com/huggingface/transformers/blob/v4.40.0/src/transformers/utils/hub.py
  - title: 'OpenSSH, sshconnect.c'
    url: https://github.com/openssh/openssh-portable/blob/0ef0f5a839/sshconnect.c
  - title: 'OpenSSH, ssh.c'
    url: https://github.com/openssh/openssh-portable/blob/0ef0f5a839/ssh.c
