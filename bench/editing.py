"""Times the language server's answer to an edit, beside the compiler's check of the same file."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import programs
from common import ROOT, TOYC, BenchmarkError, Row, Table, at_most, duration, measure_rows, run

LINES = 1000
EDITS = 40
TARGET_MILLISECONDS = 50
FILE = {"uri": "untitled:edited"}
START = {"line": 0, "character": 0}


class Server:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout

    def send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.input.flush()

    def receive(self) -> Any:  # noqa: ANN401
        length = int(self.output.readline().split(b":")[1])
        self.output.readline()
        return json.loads(self.output.read(length))

    def edit(self, text: str, version: int) -> tuple[int, int]:
        """How many errors there are, and how many hints in the whole file."""
        change = {"textDocument": {**FILE, "version": version}, "contentChanges": [{"text": text}]}
        self.send("textDocument/didChange", change)
        errors = self.receive()["params"]["diagnostics"]
        everywhere = {"start": START, "end": {"line": text.count("\n"), "character": 0}}
        self.send("textDocument/inlayHint", {"textDocument": FILE, "range": everywhere}, id=version)
        return len(errors), len(self.receive()["result"])


def with_suffix(source: str, suffix: str) -> str:
    """Renames each function, struct and const."""
    names = "|".join(re.findall(r"^(?:def|struct|const) (\w+)", source, re.MULTILINE))
    return re.sub(rf"\b({names})\b", rf"\g<1>{suffix}", source)


def examples() -> str:
    """The examples again and again, each with its own names, and a `main` that calls them all."""
    parts: list[str] = []
    paths = sorted((ROOT / "examples").glob("*.toy"))
    while sum(part.count("\n") for part in parts) < LINES:
        text = paths[len(parts) % len(paths)].read_text()
        parts.append(with_suffix(text, f"_{len(parts)}"))
    calls = "".join(f"  main_{number}();\n" for number in range(len(parts)))
    return "".join(parts) + f"def main() {{\n{calls}}}\n"


def measure(source: str, path: Path) -> list[str]:
    path.write_text(source)
    # Each edit adds a statement at the end: in turn a right one, an unfinished one and a wrong one.
    end = source.rindex("}")
    typed = [("print(1);", 0), ("print(1 +", 1), ("print([1, 2] + [1, 2, 3]);", 1)]
    edits, checks = [], []
    with subprocess.Popen(
        [TOYC, "--lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        server = Server(process)
        server.send("initialize", {"capabilities": {}}, id=0)
        server.receive()
        opened = {**FILE, "languageId": "toy", "version": 0, "text": source}
        server.send("textDocument/didOpen", {"textDocument": opened})
        server.receive()
        for version in range(1, EDITS + 1):
            statement, expected = typed[version % len(typed)]
            start = time.perf_counter()
            errors, hints = server.edit(source[:end] + statement + source[end:], version)
            middle = time.perf_counter()
            run([TOYC, path, "-emit=mlir", "-toy-infer-shapes"])
            edits.append(middle - start)
            checks.append(time.perf_counter() - middle)
            if errors != expected or hints < LINES / 10:
                raise BenchmarkError(f"`{statement}` gives {errors} errors and {hints} hints")
    times = [duration(median(edits)), duration(max(edits)), duration(median(checks))]
    target = at_most(max(edits) * 1e3, TARGET_MILLISECONDS, " ms")
    return [str(hints), *times, f"{median(edits) / median(checks):.2f}", target]


def plan(folder: Path) -> Iterator[Row]:
    columns = ["Hints", "Edit", "Slowest", "Compiler", "Ratio", "Target"]
    table = Table(
        f"An edit of {LINES:,} lines, until its errors and all hints are there", "File", *columns
    )
    sources = {
        "the examples": examples(),
        "statements": programs.statements(LINES).source,
        "a chain of functions": programs.functions(LINES).source,
    }
    for name, source in sources.items():
        yield table, name, partial(measure, source, folder / "edited.toy")


if __name__ == "__main__":
    measure_rows(__doc__, plan)
