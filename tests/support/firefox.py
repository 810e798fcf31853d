"""The system's Firefox, which playwright cannot drive, through its own protocol Marionette."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}
PATIENCE_SECONDS = 120


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()
        self.send("NewSession", timeouts={"implicit": 1000 * PATIENCE_SECONDS})

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert error is None, error
        return result.get("value", result)

    def find(self, selector):
        """Waits for it."""
        (element,) = self.send("FindElement", using="css selector", value=selector).values()
        return element

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self.find(selector), text=text)

    def read(self, selector, name="textContent"):
        return self.send("GetElementProperty", id=self.find(selector), name=name)


@contextmanager
def firefox(profile):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        required = os.environ.get("SHATTERPROOF_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("no Firefox found")
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, "HOME": str(profile)}, **quiet) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE_SECONDS
            while not (port.exists() and port.read_text()):
                assert process.poll() is None, "Firefox ended at its start"
                assert time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
