"""The user interfaces: the command line, the REST API and the web page."""

import os

# numpy would start a thread a core for algebra that we never do, and access points limit a user's threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
