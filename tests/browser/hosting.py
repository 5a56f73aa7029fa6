"""A static host on loopback that can really be stopped, and that can be made to misbehave."""

import socket
import threading
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from sitebuild.server import MEDIA_TYPES, Server

SUB_PATH = "/games/ninefold/"


class Host:
    """Serves sites from memory with `no-store`, so that only a service worker can make one work offline."""

    def __init__(self, files, *, path=SUB_PATH, headers=None):
        self.sites = {path: dict(files)}
        self.path = path
        self.headers = {"Cache-Control": "no-store"} if headers is None else headers
        self.faults = {}
        """By the end of a path: "missing", "untyped", "cut" (half way), "stall" (half way) or "silent".

        The last two wait for `mend`.
        """
        self.requests = []
        self.port = 0
        self._mended = threading.Event()
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + self.path

    def deploy(self, files, path=None):
        self.sites[path or self.path] = dict(files)

    def mend(self):
        self.faults = {}
        self._mended.set()
        self._mended = threading.Event()

    def start(self):
        """Listen, on the same port as before."""
        self._server = Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        server, self._server = self._server, None
        if server:
            server.shutdown()
            server.server_close()
            self.mend()

    def find(self, path):
        for prefix in sorted(self.sites, key=len, reverse=True):
            if path.startswith(prefix):
                return self.sites[prefix].get(path.removeprefix(prefix))
        return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *args):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*args)

    def do_GET(self):
        host = self.host
        if host._server is not self.server:  # The browser opened this connection before the host stopped.
            self.close_connection = True
            return
        path = urlsplit(self.path).path
        path += "index.html" if path.endswith("/") else ""
        host.requests.append(path)
        mended = host._mended
        fault = next((kind for ending, kind in host.faults.items() if path.endswith(ending)), None)
        if fault == "silent":
            mended.wait()
        body = host.find(path)
        if body is None or fault == "missing":
            self.send_error(404)
            return
        media_type = None if fault == "untyped" else MEDIA_TYPES.get(PurePosixPath(path).suffix)
        self.send_response(200)
        self.send_header("Content-Type", media_type or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        for name, value in host.headers.items():
            self.send_header(name, value)
        self.end_headers()
        if fault in ("cut", "stall"):
            self.wfile.write(body[: len(body) // 2])
            if fault == "cut":
                self.connection.shutdown(socket.SHUT_RDWR)
                return
            mended.wait()
            body = body[len(body) // 2 :]
        self.wfile.write(body)

    def log_message(self, *_):
        pass
