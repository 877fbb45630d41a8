//! The formatter and the language server, on generated programs.

use crate::seeds::for_each_seed;
use crate::toyc::{Case, TOYC};
use crate::{generate, mistakes};
use fastrand::Rng;
use serde_json::{Value, json};
use std::io::{Seek, Write};
use std::process::Command;
use toy_ast::Source;

const GAPS: [&str; 8] = [
    " ",
    " ",
    "  ",
    "\t",
    "\n",
    "\n\n\n",
    " # note\n",
    "\n  #  [é] \n",
];

fn source(text: &str) -> Source {
    Source::decode("a.toy", text.as_bytes()).unwrap()
}

/// The same tokens, with random white space and comments between them.
fn scramble(random: &mut Rng, text: &str) -> String {
    let rarity = random.u32(1..30);
    let (mut scrambled, mut end) = (String::new(), 0);
    for token in toy_ast::tokens(&source(text)) {
        let range = token.span.range();
        if random.u32(0..rarity) == 0 {
            scrambled += random.choice(GAPS).unwrap();
        } else if range.start > end {
            scrambled += " ";
        }
        end = range.end;
        scrambled += &text[range];
    }
    scrambled
}

/// The tree without its locations, the spelling of each name and number, and the comments.
fn meaning(text: &str) -> Vec<String> {
    let source = source(text);
    let (analysis, mut dump) = (toy_ast::analyze(&source), Vec::new());
    assert!(!analysis.has_syntax_errors, "{text}");
    analysis.dump(&source, &mut dump).unwrap();
    let dump = String::from_utf8(dump).unwrap();
    let nodes = dump
        .lines()
        .map(|line| line.split("@a.toy").next().unwrap());
    let tokens = toy_ast::tokens(&source).into_iter().map(|token| token.span);
    let pieces = tokens
        .chain(analysis.comments)
        .map(|span| text[span.range()].trim_end());
    nodes.chain(pieces).map(str::to_owned).collect()
}

#[test]
fn formatting_changes_only_the_layout() {
    for_each_seed("formatting_changes_only_the_layout", 100, |seed| {
        let random = &mut Rng::with_seed(seed);
        let program = generate::program(random).to_string();
        let text = scramble(random, &program);
        let format = |text: &str| toy_format::format(&source(text)).unwrap();
        let once = format(&text);
        let fault = if meaning(&once) != meaning(&text) {
            "the tree or a comment changes"
        } else if format(&once) != once {
            "a second formatting changes it again"
        } else if once.lines().any(|line| line.ends_with(' ')) {
            "a line ends in a space"
        } else {
            return Ok(());
        };
        Case::new(&text, &[]).fail(fault.into(), once)
    });
}

/// Opens a text, makes these requests of it, and returns all that the server says.
fn serve(text: &str, requests: Vec<(&str, Value)>) -> Result<Vec<Value>, String> {
    let file = json!({ "uri": "untitled:a", "languageId": "toy", "version": 1, "text": text });
    let mut messages = vec![
        json!({ "id": 0, "method": "initialize", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": file } }),
    ];
    for (method, mut params) in requests {
        params["textDocument"] = json!({ "uri": "untitled:a" });
        let method = format!("textDocument/{method}");
        messages.push(json!({ "id": messages.len(), "method": method, "params": params }));
    }
    messages.push(json!({ "id": messages.len(), "method": "shutdown" }));
    let mut input = tempfile::tempfile().unwrap();
    for message in messages.iter().map(Value::to_string) {
        write!(input, "Content-Length: {}\r\n\r\n{message}", message.len()).unwrap();
    }
    input.rewind().unwrap();

    let output = Command::new(TOYC)
        .arg("--lsp")
        .stdin(input)
        .output()
        .unwrap();
    if !output.status.success() || !output.stderr.is_empty() {
        return Err(String::from_utf8_lossy(&output.stderr).into_owned());
    }
    let output = String::from_utf8(output.stdout).unwrap();
    let bodies = output.split("\r\n\r\n").skip(1);
    let parse = |body| serde_json::Deserializer::from_str(body).into_iter().next();
    Ok(bodies.map(|body| parse(body).unwrap().unwrap()).collect())
}

fn error_codes(text: &str) -> Vec<String> {
    let messages = serve(text, Vec::new()).unwrap();
    let diagnostics = messages[1]["params"]["diagnostics"].as_array().unwrap();
    let errors = diagnostics.iter().filter(|it| it["severity"] == 1);
    errors
        .map(|it| it["code"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_server_finds_the_compilers_errors() {
    for_each_seed("the_server_finds_the_compilers_errors", 60, |seed| {
        let random = &mut Rng::with_seed(seed);
        let program = generate::program(random);
        let (faulty, code) = mistakes::plant(random, &program);
        for (text, expected) in [(program.to_string(), &[][..]), (faulty, &[code])] {
            let mut found = error_codes(&text);
            // Some of the mistakes are two of a kind, and the server goes on after the first.
            found.dedup();
            if found != expected {
                return Case::new(&text, &[]).fail("wrong errors".into(), format!("{found:?}"));
            }
        }
        Ok(())
    });
}

/// Cuts, repeats and inserts, as typing does.
fn damage(random: &mut Rng, text: &str) -> String {
    #[rustfmt::skip]
    const TYPED: [&str; 20] = ["(", ")", "[", "]", "{", "}", "<", ";", ".", ",", "\"", "#", "def ", "var ", "struct ", "main()", "😀", "\r", "=", " f0 "];
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.u32(1..5) {
        let start = random.usize(..=characters.len());
        let longest = random.choice([2, 20, 2000]).unwrap();
        let end = characters.len().min(start + random.usize(..longest));
        let new: Vec<char> = match random.u32(0..3) {
            0 => Vec::new(),
            1 => characters[start..end].repeat(2),
            _ => random.choice(TYPED).unwrap().chars().collect(),
        };
        characters.splice(start..end, new);
    }
    characters.into_iter().collect()
}

#[test]
fn the_server_survives_any_text() {
    #[rustfmt::skip]
    const AT_CURSOR: [&str; 8] = ["hover", "completion", "signatureHelp", "definition", "references", "documentHighlight", "prepareRename", "rename"];
    const REQUEST_FAILED: i32 = -32803;
    for_each_seed("the_server_survives_any_text", 60, |seed| {
        let random = &mut Rng::with_seed(seed);
        let program = generate::program(random).to_string();
        let text = damage(random, &program);
        let end = json!({ "line": u32::MAX, "character": 0 });
        let all = json!({ "start": { "line": 0, "character": 0 }, "end": end });
        let whole = json!({ "range": all, "context": { "diagnostics": [] } });
        let mut requests = Vec::new();
        for method in ["inlayHint", "codeAction", "documentSymbol", "formatting"] {
            requests.push((method, whole.clone()));
        }
        for method in AT_CURSOR.repeat(10) {
            let line = random.usize(..=text.lines().count());
            let position = json!({ "line": line, "character": random.u32(..40) });
            let context = json!({ "includeDeclaration": true });
            requests.push((
                method,
                json!({ "position": position, "context": context, "newName": "x" }),
            ));
        }

        let fault = match serve(&text, requests) {
            Ok(messages) => {
                let mut errors = messages.iter().filter_map(|it| it.get("error"));
                errors
                    .find(|error| error["code"] != REQUEST_FAILED)
                    .map(Value::to_string)
            }
            Err(complaint) => Some(complaint),
        };
        fault.map_or(Ok(()), |fault| {
            Case::new(&text, &[]).fail("the server fails".into(), fault)
        })
    });
}
