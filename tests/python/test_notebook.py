"""`%%toy`, in a real kernel."""

import html
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

NOTEBOOK = Path(__file__).resolve().parents[2] / "examples/python/chapters.ipynb"
PROGRAM = "def main() {\n  print([1, 2] * 3);\n}"


def execute(notebook, **options):
    return NotebookClient(notebook, timeout=300, **options).execute()


def text(cell, stream="stdout"):
    return "".join(output.text for output in cell.outputs if output.get("name") == stream)


def test_the_chapters():
    cells = execute(nbformat.read(NOTEBOOK, as_version=4)).cells
    starting = {cell.source.split("\n")[0]: cell for cell in reversed(cells)}
    assert text(starting["%%toy"]) == "0.000000 8.000000 \n8.000000 0.000000 \n"
    for flags, shown, gone in [
        ("1 -emit=ast", "Proto 'both_ways' @-:2:1", "toy."),
        ("2 -emit=mlir", "tensor<*xf64>", "affine"),
        ("3 -emit=mlir -opt", "toy.generic_call", "toy.transpose"),
        ("4 -emit=mlir -opt", "toy.add", "tensor<*xf64>"),
        ("5 -emit=mlir-affine", "affine.for", "tensor"),
        ("6 -emit=llvm -opt", "@printf", "memref<"),
        ("7 -emit=mlir", "!toy.struct", "affine"),
    ]:
        output = text(starting[f"%%toy --chapter {flags}"])
        assert shown in output
        assert gone not in output
    [faulty] = [cell for cell in cells if cell.metadata.get("tags")]
    assert "in the call `both_ways(<2, 3>)`" in text(faulty, "stderr")
    assert "linalg.sqrt" in text(cells[-1])


CELLS = {
    "pipeline": "%%toy -emit=mlir "
    "-pass-pipeline='builtin.module(toy-infer-shapes,canonicalize{top-down=true})'\n" + PROGRAM,
    "page": "%%toy --emit html -opt\n" + PROGRAM,
    "file": "%%toy -emit=html -o page.html\n" + PROGRAM,
    "faulty page": "%%toy -emit=html\ndef main() { print(a); }",
    "index": "%%toy\ndef main() {\n  for i in range(2) { print([7][i]); }\n}",
    "flag": "%%toy -optt\n" + PROGRAM,
    "mlir": "%%toy -x mlir\nfunc.func @main() -> f64 {\n"
    "%a = arith.constant 2.5 : f64\nreturn %a : f64\n}",
    "function": "import toyc; toyc.compile('def f(x) { print(x); return [1][x]; }').f(4)",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("kernel")


@pytest.fixture(scope="module")
def cells(folder):
    notebook = new_notebook(
        cells=[new_code_cell(source) for source in ["%load_ext toyc", *CELLS.values()]]
    )
    done = execute(notebook, allow_errors=True, resources={"metadata": {"path": folder}})
    return dict(zip(CELLS, done.cells[1:], strict=True))


def kinds(cell):
    return [output.output_type for output in cell.outputs if output.output_type != "stream"]


def test_flags_are_the_commands(cells, folder):
    assert "tensor<2xf64>" in text(cells["pipeline"])
    assert text(cells["mlir"]).startswith("2.5")
    assert cells["file"].outputs == []
    assert [path.name for path in folder.iterdir()] == ["page.html"]


def test_the_explorer_is_inline(cells):
    [output] = cells["page"].outputs
    page = html.unescape(re.search(r'<iframe .*?srcdoc="([^"]*)"', output.data["text/html"])[1])
    assert page.rstrip().endswith("</html>")
    assert kinds(cells["faulty page"]) == ["display_data", "error"]


def test_a_failure_fails_the_cell_but_not_the_kernel(cells):
    assert text(cells["index"]) == "7.000000 \n"
    assert ":3:29" in text(cells["index"], "stderr")
    assert "unexpected argument" in text(cells["flag"], "stderr")
    assert kinds(cells["index"]) == kinds(cells["flag"]) == ["error"]


def test_a_function_prints_into_the_cell(cells):
    assert text(cells["function"]) == "4.000000 \n"
    assert cells["function"].outputs[-1].traceback[0].startswith("error[E0067]")
