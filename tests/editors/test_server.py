"""The language server, through pytest-lsp, which also checks answers against the protocol."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

ROOT = Path(__file__).resolve().parents[2]
TOYC = os.environ.get("TOYC", str(ROOT / "target/release/toyc"))
EVERYWHERE = lsp.Range(lsp.Position(0, 0), lsp.Position(10**6, 0))

SOURCE = """\
const width = 3;
struct Line { var slope; var offset; }
struct Pair { Line first; var second; }

# Swaps the axes.
def flip(a) {
  var flipped = transpose(a);
  return flipped;
}

def main() {
  var wide<2, 3> = 1;
  var row<width> = 1;
  var tall = flip(wide);
  Line line = {row, 2};
  for i in range(2) { print(flip(line.slope) + sum(tall, axis=1)); }
}
"""


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[TOYC, "--lsp"]))
async def unstarted(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


@dataclass
class File:
    """An open file. Places in it are named by a piece of its text, with `|` for the cursor."""

    client: LanguageClient
    uri: str
    text: str = ""
    version: int = 0

    @property
    def id(self):
        return lsp.TextDocumentIdentifier(self.uri)

    async def set(self, text):
        """Opens or changes it, and returns its diagnostics."""
        self.text, self.version = text, self.version + 1
        if self.version == 1:
            item = lsp.TextDocumentItem(self.uri, "toy", self.version, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        else:
            versioned = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(
                lsp.DidChangeTextDocumentParams(versioned, [change])
            )
        await self.client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        return list(self.client.diagnostics[self.uri])

    def at(self, marked):
        offset = self.text.index(marked.replace("|", "")) + marked.index("|")
        *lines, last = self.text[:offset].split("\n")
        return {"text_document": self.id, "position": lsp.Position(len(lines), len(last))}

    def offset(self, position):
        lines = self.text.split("\n")[: position.line]
        return sum(len(line) + 1 for line in lines) + position.character

    def spelling(self, place):
        return self.text[self.offset(place.start) : self.offset(place.end)]

    def edited(self, edits):
        text = self.text
        for edit in sorted(edits, key=lambda edit: -self.offset(edit.range.start)):
            text = (
                text[: self.offset(edit.range.start)]
                + edit.new_text
                + text[self.offset(edit.range.end) :]
            )
        return text

    async def with_hints(self):
        hints = await self.client.text_document_inlay_hint_async(
            lsp.InlayHintParams(self.id, EVERYWHERE)
        )
        return self.edited(
            [
                lsp.TextEdit(lsp.Range(hint.position, hint.position), f"«{hint.label}»")
                for hint in hints
            ]
        )

    async def hover(self, marked):
        hover = await self.client.text_document_hover_async(lsp.HoverParams(**self.at(marked)))
        return hover and hover.contents.value.replace("```toy\n", "").replace("\n```", "")

    async def rename(self, marked, name):
        edit = await self.client.text_document_rename_async(
            lsp.RenameParams(**self.at(marked), new_name=name)
        )
        return self.edited(edit.changes[self.uri])

    async def typing(self, unfinished):
        """Adds a statement to `main`, and returns the place of its cursor."""
        await self.set(SOURCE.replace("  for i", f"  {unfinished.replace('|', '')}\n  for i"))
        return self.at(unfinished + "\n  for i")

    async def completions(self, unfinished):
        params = lsp.CompletionParams(**await self.typing(unfinished))
        return {
            item.label: item for item in await self.client.text_document_completion_async(params)
        }


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[TOYC, "--lsp", "--stdio"]))
async def client(lsp_client: LanguageClient):
    capabilities = client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
async def file(client, tmp_path):
    (tmp_path / "a é").mkdir()
    file = File(client, (tmp_path / "a é/a.toy").as_uri())
    assert await file.set(SOURCE) == []
    return file


async def test_errors_come_and_go(file):
    [error] = await file.set(SOURCE.replace("flipped;", "flipped"))
    assert (error.code, error.severity) == ("E0005", lsp.DiagnosticSeverity.Error)
    assert await file.set(SOURCE) == []
    [warning] = await file.set(SOURCE.replace("flipped;", "flipped; print(1);"))
    assert warning.severity == lsp.DiagnosticSeverity.Warning
    file.client.text_document_did_close(lsp.DidCloseTextDocumentParams(file.id))
    await file.client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert not file.client.diagnostics[file.uri]


async def test_a_shape_error_has_its_calls(file):
    [error] = await file.set(
        "def add(a) { return a + [1, 2]; } def f(a) { return add(a); } def main() { f([1, 2, 3]); }"
    )
    assert (error.code, file.spelling(error.range)) == ("E0032", "a + [1, 2]")
    assert "f(<3>) -> add(<3>)" in error.message
    related = [
        (file.spelling(each.location.range), each.message) for each in error.related_information
    ]
    assert related[2:] == [
        ("add(a)", "in the call `add(<3>)`"),
        ("f([1, 2, 3])", "in the call `f(<3>)`"),
    ]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("transpose(a)", "transpos(a)"),
        ("flip(wide)", "flip(wdie)"),
        ("line.slope", "line.slop"),
        ("Line line", "Lien line"),
        ("return f", "retrun f"),
        ("axis=", "axsi="),
    ],
)
async def test_did_you_mean_is_a_quick_fix(file, right, wrong):
    [error] = await file.set(SOURCE.replace(right, wrong))
    params = lsp.CodeActionParams(file.id, error.range, lsp.CodeActionContext([error]))
    [action] = await file.client.text_document_code_action_async(params)
    assert action.kind == lsp.CodeActionKind.QuickFix
    assert file.edited(action.edit.changes[file.uri]) == SOURCE


async def test_hints(file):
    hinted = await file.with_hints()
    assert [line.strip() for line in hinted.split("\n") if "«" in line] == [
        "def flip(a«<2, 3> | <3>»)«-> <3, 2> | <3>» {",
        "var flipped«<3, 2> | <3>» = transpose(a);",
        "var row<width>«<3>» = 1;",
        "var tall«<3, 2>» = flip(wide);",
        "Line line«{<3>, <>}» = {row, 2};",
    ]


async def test_hover(file):
    assert await file.hover("sum(ta|ll") == "tall: <3, 2>"
    assert (
        await file.hover("transpose(|a)")
        == "a: <2, 3>  # in flip(<2, 3>)\na: <3>     # in flip(<3>)"
    )
    assert (
        await file.hover("= fl|ip(")
        == "def flip(a)\nflip(<2, 3>) -> <3, 2>\nflip(<3>) -> <3>\n\nSwaps the axes."
    )
    assert await file.hover("line.sl|ope") == "line.slope: <3>"
    assert await file.hover(") |+ sum") == "flip(line.slope) + sum(tall, axis=1): <3>"
    assert await file.hover("<wid|th>") == "const width = 3;"
    assert "sum(tall, axis=1): <3>\n\nThe sum of" in await file.hover("s|um(")
    assert await file.hover("Sw|aps") is None


@pytest.mark.parametrize(
    "fault", ["var bad = wide + tall;", "var bad = nothing(1);", "var bad = (1 + ;", "print(tall"]
)
async def test_the_sound_parts_of_a_faulty_file_have_shapes(file, fault):
    assert len(await file.set(SOURCE.replace("  Line line", f"  {fault};\n  Line line"))) == 1
    hinted = await file.with_hints()
    assert "var tall«<3, 2>»" in hinted
    assert "line«{<3>, <>}»" in hinted
    assert "bad«" not in hinted


async def test_an_unknown_argument_hides_only_what_depends_on_it(file):
    await file.set("def f(a, b) { var c = a; var d = b; } def main() { var b = x; f([1, 2], b); }")
    assert (await file.with_hints()).startswith("def f(a«<2>», b) { var c«<2>» = a; var d = b; }")


async def test_an_assigned_field_has_its_shape(file):
    await file.typing("line.slope[0] = 1;|")
    assert await file.hover("line.s|lope[0]") == "line.slope: <3>"


async def test_definition_and_references(file):
    for use, definition in [
        ("flip(wi|de)", "var |wide"),
        ("line.|slope", "var |slope"),
        ("<width|>", "const |width"),
        ("  L|ine line", "struct |Line"),
    ]:
        found = await file.client.text_document_definition_async(
            lsp.DefinitionParams(**file.at(use))
        )
        assert found.range.start == file.at(definition)["position"]
    for with_definition, lines in [(True, [5, 13, 15]), (False, [13, 15])]:
        params = lsp.ReferenceParams(
            **file.at("def f|lip"), context=lsp.ReferenceContext(with_definition)
        )
        found = await file.client.text_document_references_async(params)
        assert [place.range.start.line for place in found] == lines


async def test_rename(file):
    for marked, old in [
        ("fl|ip(wide", "flip"),
        ("var s|lope", "slope"),
        ("struct L|ine", "Line"),
        ("(|a) {", "a"),
    ]:
        assert await file.rename(marked, "other") == re.sub(rf"\b{old}\b", "other", SOURCE)
    for marked, name, words in [
        ("var t|all", "wide", "already means"),
        ("var w|ide", "width", "already means"),
        ("def f|lip", "sum", "already means"),
        ("var t|all", "return", "keyword"),
        ("var t|all", "a b", "not a name"),
        ("s|um(", "total", "built in"),
        ("def m|ain", "go", "where the program starts"),
    ]:
        with pytest.raises(JsonRpcException, match=words):
            await file.rename(marked, name)


async def test_completion(file):
    items = await file.completions("print(ta|")
    assert items["tall"].detail == "<3, 2>"
    assert items["tanh"].detail == "tanh(a)"
    assert {"width", "flip", "Line", "while", "true"} <= items.keys()
    assert not {"flipped", "i", "slope", "def"} & items.keys()
    assert list(await file.completions("print(line.|")) == ["slope", "offset"]
    assert list(await file.completions("Pair p = {line, 1}; p.first.s|")) == ["slope", "offset"]
    assert "forgotten" in await file.completions("var forgotten = 1\n  print(|")
    assert "keepdims=" in await file.completions("max(tall, |")
    for unfinished in ["# ta|", 'print("ta|', "print(1.|", "var ta|"]:
        assert await file.completions(unfinished) == {}


async def test_the_grammar_has_the_servers_builtins(file):
    items = await file.completions("print(|")
    functions = {
        label for label, item in items.items() if item.kind == lsp.CompletionItemKind.Function
    }
    grammar = json.loads((ROOT / "editors/vscode/syntaxes/toy.tmLanguage.json").read_text())
    [rule] = [
        rule
        for rule in grammar["repository"]["values"]["patterns"]
        if "builtin" in rule.get("name", "")
    ]
    assert functions - {"flip", "main"} >= set(re.search(r"\((.*?)\)", rule["match"])[1].split("|"))


@pytest.mark.parametrize(
    ("unfinished", "parameter", "words"),
    [
        ("where(row > 0, [1, 2|", "a", "elsewhere"),
        ("sum(flip(wide), |", "axis", "The sum of"),
        ("sum(wide, keepdims=|", "keepdims=false", "The sum of"),
        ("reshape(wide, 1, 2, |", "sizes...", "row-major"),
        ("print(flip(|", "a", "Swaps the axes."),
    ],
)
async def test_signature_help(file, unfinished, parameter, words):
    params = lsp.SignatureHelpParams(**await file.typing(unfinished))
    found = await file.client.text_document_signature_help_async(params)
    [signature] = found.signatures
    assert signature.label[slice(*signature.parameters[found.active_parameter].label)] == parameter
    assert words in signature.documentation.value


async def test_symbols(file):
    symbols = await file.client.text_document_document_symbol_async(
        lsp.DocumentSymbolParams(file.id)
    )
    assert [symbol.name for symbol in symbols] == ["width", "Line", "Pair", "flip", "main"]
    assert [field.name for field in symbols[1].children] == ["slope", "offset"]
    assert (
        file.spelling(symbols[3].range)
        == SOURCE[SOURCE.index("def flip") : SOURCE.index("\n\ndef main")]
    )


async def test_formatting(file):
    params = lsp.DocumentFormattingParams(file.id, lsp.FormattingOptions(4, True))
    await file.set(SOURCE.replace(" = ", "=").replace("\n  ", "\n"))
    assert file.edited(await file.client.text_document_formatting_async(params)) == SOURCE
    await file.set("def main( {")
    assert await file.client.text_document_formatting_async(params) is None


async def test_nothing_is_run(file, tmp_path):
    np.save(tmp_path / "a é/data.npy", np.ones((5, 7)))
    os.mkfifo(tmp_path / "a é/pipe.npy")
    source = f"""def main() {{
      var data = load("data.npy");
      var waiting = load("pipe.npy");
      save("{tmp_path}/saved.npy", data);
      var huge = random(1, 1e9, 1e9) @ ones(1e9);
      while true {{ print(huge); }}
    }}"""
    assert await file.set(source) == []
    hinted = await file.with_hints()
    assert "data«<5, 7>»" in hinted
    assert "huge«<1000000000>»" in hinted
    assert not (tmp_path / "saved.npy").exists()


async def test_any_text(file):
    doubling = "".join(f"def f{n}(a) {{ f{n + 1}([a, a]); f{n + 1}([a]); }}\n" for n in range(30))
    chain = "".join(f"def f{n}(a) {{ return f{n + 1}(a); }}\n" for n in range(20_000))
    for text in [
        "",
        "\0\ud83d def",
        "def main() { print(" + "(" * 100_000,
        "def main() { var a = 1" + " + 1" * 100_000 + "; }",
        "def f(a) { return f([a, a]); } def main() { f(1); }",
        doubling + "def f30(a) { } def main() { f0(1); }",
        chain + "def f20000(a) { return a; } def main() { f0(1); }",
    ]:
        await file.set(text)
        await file.client.text_document_inlay_hint_async(lsp.InlayHintParams(file.id, EVERYWHERE))
    assert await file.set(SOURCE) == []


@pytest.mark.parametrize(
    ("offered", "chosen", "column"),
    [(None, "utf-16", 25), (["utf-8", "utf-16"], "utf-8", 30), (["other", "utf-32"], "utf-32", 24)],
)
async def test_columns_are_counted_as_the_client_asks(unstarted, offered, chosen, column):
    general = lsp.GeneralClientCapabilities(position_encodings=offered)
    result = await unstarted.initialize_session(
        lsp.InitializeParams(lsp.ClientCapabilities(general=general))
    )
    assert result.capabilities.position_encoding == chosen
    file = File(unstarted, "untitled:1")
    [error] = await file.set('\ufeffdef f(a) { print("é😀", b, a); }\r\n')
    assert error.range.start == lsp.Position(0, column)
    params = lsp.DefinitionParams(file.id, lsp.Position(0, column + 3))
    assert await unstarted.text_document_definition_async(params) is not None
