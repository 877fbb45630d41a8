"""The language server in Neovim, with the lines that the manual gives."""

import contextlib
import os
import re
import time
from pathlib import Path

import pynvim
import pytest

ROOT = Path(__file__).resolve().parents[2]
TOYC = Path(os.environ.get("TOYC", ROOT / "target/release/toyc")).resolve()
SOURCE = 'def main() {\nvar a<2,3> = 1;\n  var b=transpose(a);\n  print("😀", sqrtt(b), b);\n}\n'

# Asks the server about the cursor's place, as Neovim's own commands do.
REQUEST = """
local method, extra, encoding = ...
local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, encoding), extra)
local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 120000))
return answer.result
"""


@pytest.fixture
def nvim(tmp_path, monkeypatch):
    [setup] = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text(), re.DOTALL)
    (tmp_path / "init.lua").write_text(setup)
    (tmp_path / "a.toy").write_text(SOURCE, newline="\r\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(TOYC.parent), prepend=os.pathsep)
    for kind in ["CACHE", "CONFIG", "DATA", "STATE"]:
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path))
    editor = pynvim.attach(
        "child", argv=["nvim", "--embed", "--headless", "-n", "-u", "init.lua", "a.toy"]
    )
    yield editor
    with contextlib.suppress(EOFError):
        editor.quit()
    editor.close()


def diagnostics(nvim, count):
    """Waits until there are so many."""
    deadline = time.monotonic() + 120
    while len(found := nvim.exec_lua("return vim.diagnostic.get(0)")) != count:
        assert time.monotonic() < deadline, found
        time.sleep(0.02)
    return found


def test_editing_a_file(nvim):
    def request(method, **extra):
        return nvim.exec_lua(REQUEST, method, {"workDoneToken": 1, **extra}, encoding)

    def apply(edit):
        nvim.exec_lua("vim.lsp.util.apply_workspace_edit(...)", edit, encoding)

    [error] = diagnostics(nvim, 1)
    encoding = nvim.exec_lua("return vim.lsp.get_client_by_id(1).offset_encoding")
    assert nvim.current.buffer.options["filetype"] == "toy"
    assert nvim.current.buffer[error["lnum"]].encode()[error["col"] : error["end_col"]] == b"sqrtt"

    line = {"start": {"line": 3, "character": 0}, "end": {"line": 4, "character": 0}}
    [action] = request("codeAction", range=line, context={"diagnostics": []})
    apply(action["edit"])
    diagnostics(nvim, 0)

    nvim.command("normal! 4G$Fb")
    assert "b: <3, 2>" in request("hover")["contents"]["value"]
    apply(request("rename", newName="tall"))
    edits = request("formatting", options={"tabSize": 8, "insertSpaces": False})
    apply({"changes": {Path("a.toy").resolve().as_uri(): edits}})
    assert nvim.current.buffer[:] == [
        "def main() {",
        "  var a<2, 3> = 1;",
        "  var tall = transpose(a);",
        '  print("😀", sqrt(tall), tall);',
        "}",
    ]

    nvim.current.buffer.append("  add(a, tall);", 4)
    nvim.current.buffer.append("def add(a, b) { print(a + b); }")
    deadline = time.monotonic() + 120
    while "in the call `add(<2, 3>, <3, 2>)`" not in diagnostics(nvim, 1)[0]["message"]:
        assert time.monotonic() < deadline

    nvim.command("split b.toy")
    assert nvim.exec_lua("return vim.lsp.get_client_by_id(2) == nil")
