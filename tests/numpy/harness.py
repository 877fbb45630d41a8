"""Runs Toy programs in each of the ways that toyc can."""

import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Result = subprocess.CompletedProcess[str]

ROOT = Path(__file__).resolve().parents[2]
TOYC = Path(os.environ.get("TOYC", ROOT / "target/release/toyc")).resolve()

# The executable is for the baseline processor but for its hot code, and the JIT for this one.
MODES = {
    "interp": ["-emit=interp"],
    "jit": ["-emit=jit"],
    "jit-opt": ["-emit=jit", "-opt"],
    "exe": ["-emit=exe", "-opt", "-o", "program"],
}
GPU_MODES = {"gpu": ["-opt", "--device=gpu"]}
# Mesa's software driver, whatever else the machine has.
VULKAN = {"VK_LOADER_DRIVERS_SELECT": "*lvp*"}


def execute(command: list[str | Path], folder: Path, env: Mapping[str, str] = {}) -> Result:
    return subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "LC_ALL": "C", **VULKAN, **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        check=False,
    )


def output_of(result: Result) -> str:
    """What a command printed, given that it must succeed without complaint."""
    if result.returncode != 0 or result.stderr:
        raise AssertionError(f"{result.args} exited with {result.returncode}:\n{result.stderr}")
    return result.stdout


def prepare(source: str, mode: str, folder: Path) -> Callable[[], Result]:
    """Returns a function that runs the program in `folder`. An executable is built only once."""
    (folder / "program.toy").write_text(source, encoding="utf-8")
    command: list[str | Path] = [TOYC, "program.toy", *(MODES | GPU_MODES)[mode]]
    if mode == "exe":
        output_of(execute(command, folder))
        command = [folder / "program"]
    return lambda: execute(command, folder)


def main_of(statements: list[str]) -> str:
    return "def main() {\n" + "".join(f"  {line}\n" for line in statements) + "}\n"


def declared(shape: tuple[int, ...]) -> str:
    return "<" + ", ".join(map(str, shape)) + ">"


class FolderTest(unittest.TestCase):
    """A test with an empty folder of its own."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Overflow and NaN are what many of the tests are about.
        self.enterContext(np.errstate(all="ignore"))
