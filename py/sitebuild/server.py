"""Serves the built site to this computer alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .project import BuildError, say

USUAL_PORTS = range(8000, 8020)

# The system's own table may lack these, or have them wrong.
MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # The service worker asks for every file at once.


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = MEDIA_TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")  # For an embed in a sandboxed frame.
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


def serve(folder: Path, port: int | None) -> None:
    with _listen(folder, port) as server, suppress(KeyboardInterrupt):
        say(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops the server)")
        server.serve_forever()


def _listen(folder: Path, port: int | None) -> Server:
    for choice in USUAL_PORTS if port is None else [port]:
        try:
            return Server(("127.0.0.1", choice), partial(Handler, directory=str(folder)))
        except (OSError, OverflowError) as error:
            reason = error
    raise BuildError(f"Port {choice} cannot be used ({reason}). Choose another with --port.")
