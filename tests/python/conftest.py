"""These tests use the installed wheel, which `make test` builds."""

import signal
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def hears_ctrl_c() -> None:
    """A shell's background job ignores the signal, and a test that waits for it would never end."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
