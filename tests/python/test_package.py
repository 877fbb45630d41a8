"""The wheel's commands, its types, and its example."""

import signal
import subprocess
import sys
from importlib import resources
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BIN = Path(sys.executable).parent


def run(*command, source=""):
    return subprocess.run(
        command, input=source, capture_output=True, text=True, timeout=300, check=False
    )


@pytest.mark.parametrize("name", ["toyc", "toyc-ch6", "toyc-ch7"])
def test_the_commands_run_the_jit(name):
    result = run(BIN / name, EXAMPLES / "ch6-jit.toy", "-emit=jit")
    assert (result.returncode, result.stdout) == (0, (EXAMPLES / "ch6-jit.out").read_text())


@pytest.mark.parametrize("chapter", range(1, 8))
def test_each_chapter_is_itself(chapter):
    result = run(
        BIN / f"toyc-ch{chapter}", "-emit=ast", source="def main() { print(1 - 2); if 1 { } }"
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert f"chapter {chapter}" in result.stderr


def test_exit_codes():
    assert run(BIN / "toyc", "--no-such-flag").returncode == 2
    assert (
        run(BIN / "toyc", source="def main() { for i in range(3) { print([1][i]); } }").returncode
        == 1
    )


def test_the_jit_finds_what_the_code_generator_calls():
    source = """func.func @main() -> i32 {
      %a = arith.constant 1.5 : f64
      %cell = memref.alloca() : memref<f64>
      memref.store %a, %cell[] : memref<f64>
      %b = memref.load %cell[] : memref<f64>
      %c = math.exp %b : f64
      %half = arith.truncf %c : f64 to f16
      %n = arith.fptosi %half : f16 to i32
      return %n : i32
    }"""
    assert run(BIN / "toyc", "-x", "mlir", source=source).returncode == 4


def test_ctrl_c_ends_the_command():
    Path("a.toy").write_text("def main() { print(range(5000)); while true { } }")
    with subprocess.Popen([BIN / "toyc", "a.toy"], stdout=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == -signal.SIGINT


def test_the_example():
    result = run(sys.executable, EXAMPLES / "python/line.py")
    assert (result.stderr, result.stdout) == ("", (EXAMPLES / "python/line.out").read_text())


def test_the_types_are_true():
    assert resources.files("toyc").joinpath("py.typed").is_file()
    result = run(sys.executable, "-m", "mypy.stubtest", "toyc._native")
    assert result.returncode == 0, result.stdout
