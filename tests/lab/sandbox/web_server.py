"""The pool's own web server. Usage: web_server.py PORT [CERTIFICATE KEY]

It serves /srv/www. Beside a file NAME, NAME.status holds an HTTP status to answer with, and NAME.delay seconds to wait.
"""

import os
import ssl
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        path = Path(self.translate_path(self.path))
        delay, status = Path(f"{path}.delay"), Path(f"{path}.status")
        if delay.exists():
            time.sleep(int(delay.read_text()))
        if status.exists():
            return self.send_error(int(status.read_text()))
        if path.exists() and not os.access(path, os.R_OK):
            return self.send_error(403)
        return super().send_head()


if __name__ == "__main__":
    port, *certificate = sys.argv[1:]
    server = ThreadingHTTPServer(("127.0.0.1", int(port)), partial(Handler, directory="/srv/www"))
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*certificate)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    server.serve_forever()
