"""`%%toy`, which runs the command on a cell.

That is a process of its own, so each flag means just what it does in a shell.
"""

import codecs
import html
import os
import selectors
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import IO

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import no_var_expand
from IPython.display import display

PAGE_HEIGHT = 720  # In pixels. The reader can drag it taller.
CHUNK = 1 << 16


class CellFailed(Exception):
    """Stops a run of all cells. The command has said why."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def register(shell: InteractiveShell) -> None:
    # Braces in a pipeline are a pass's options, and no Python expressions.
    shell.register_magic_function(no_var_expand(toy), "cell")


def toy(line: str, cell: str) -> None:
    """Compiles the cell, with the flags of the `toyc` command.

    %%toy                   runs it
    %%toy -emit=mlir -opt   shows it at a stage
    %%toy -emit=html -opt   shows every pass, in the explorer
    """
    try:
        flags = shlex.split(line)
    except ValueError as error:
        raise UsageError(f"cannot read the flags: {error}") from None
    shows_page = value_of(flags, "emit") == "html" and value_of(flags, "o") is None
    # The first line is `%%toy` itself, so this makes an error's line that of the cell.
    source = cell if "--format" in flags or "-format" in flags else f"\n{cell}"

    page: list[str] = []
    with tempfile.TemporaryFile() as stdin:
        stdin.write(source.encode(errors="replace"))
        stdin.seek(0)
        status = run(
            [*flags, "-o", "-"] if shows_page else flags, stdin, page if shows_page else None
        )
    if page:
        display(framed("".join(page)), raw=True)  # type: ignore[no-untyped-call]
    if status != 0:
        raise CellFailed(f"toyc ended with status {status}")


def value_of(flags: list[str], name: str) -> str | None:
    """What the last `-name=value` or `--name value` says."""
    found = None
    for flag, following in pairwise([*flags, ""]):
        key, has_value, value = flag.partition("=")
        if key in (f"-{name}", f"--{name}"):
            found = value if has_value else following
    return found


def run(flags: list[str], stdin: IO[bytes], kept: list[str] | None) -> int:
    """Prints the command's output as it comes, or adds it to `kept`."""
    # Unlike `-m`, this cannot find some other `toyc` in the working directory.
    start = "import sys; sys.path[0] = sys.argv.pop(1); from toyc.__main__ import main; main()"
    # `-u` has C's output unbuffered too, so that each line shows when it is printed.
    command = [sys.executable, "-u", "-c", start, str(Path(__file__).parents[1]), *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=stdin, stdout=pipe, stderr=pipe) as process:
        try:
            for is_error, text in output_of(process):
                if is_error or kept is None:
                    print(text, end="", file=sys.stderr if is_error else sys.stdout, flush=True)
                else:
                    kept.append(text)
            return process.wait()
        finally:
            process.kill()


def output_of(process: "subprocess.Popen[bytes]") -> Iterator[tuple[bool, str]]:
    """Each piece of text, and whether it is from the standard error."""
    decoder = codecs.getincrementaldecoder("utf-8")
    with selectors.DefaultSelector() as selector:
        for is_error, stream in enumerate([process.stdout, process.stderr]):
            assert stream is not None
            selector.register(stream, selectors.EVENT_READ, (is_error, decoder("replace")))
        while selector.get_map():
            # What was printed before an error comes before it.
            key = min((key for key, _ in selector.select()), key=lambda key: key.data[0])
            data = os.read(key.fd, CHUNK)
            if not data:
                selector.unregister(key.fileobj)
            if text := key.data[1].decode(data, final=not data):
                yield bool(key.data[0]), text


def framed(page: str) -> dict[str, str]:
    """A frame keeps the page's styles and scripts apart from the notebook's."""
    frame = (
        f'<div style="height: {PAGE_HEIGHT}px; resize: vertical; overflow: hidden">'
        f'<iframe title="toyc explorer" sandbox="allow-scripts" srcdoc="{html.escape(page)}" '
        'style="width: 100%; height: 100%; border: 1px solid #8884; box-sizing: border-box">'
        "</iframe></div>"
    )
    return {"text/html": frame, "text/plain": "The explorer needs a notebook that shows HTML."}
