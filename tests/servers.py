"""Real server processes on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time

import httpx


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`with Server(db_url, max_pace=0) as server`. Keywords are settings. It keeps its port across restarts."""

    def __init__(self, db, port=None, **settings):
        self.db = str(db) if "://" in str(db) else f"sqlite:///{db}"
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = settings
        self.process = None
        self._output = tempfile.TemporaryFile()  # noqa: SIM115

    def launch(self):
        command = [
            sys.executable,
            "-m",
            "chinchon",
            "serve",
            "--no-browser",
            "--port",
            str(self.port),
            "--db",
            self.db,
        ]
        settings = {f"CHINCHON_{name.upper()}": str(value) for name, value in self.settings.items()}
        self.process = subprocess.Popen(
            command, env=os.environ | settings, stdout=self._output, stderr=self._output
        )

    def wait_until_healthy(self):
        deadline = time.monotonic() + 60
        with httpx.Client(trust_env=False, verify=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    if client.get(f"{self.url}/healthz").is_success:
                        return
                except httpx.TransportError:
                    pass
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def start(self):
        self.launch()
        self.wait_until_healthy()
        return self

    def kill(self):
        """As `kill -9`."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @property
    def output(self):
        descriptor = self._output.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
