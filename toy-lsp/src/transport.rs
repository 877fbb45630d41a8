//! Reads the editor's messages.
//!
//! `lsp-server`'s own reader refuses a message that holds half a character, which an editor sends if a file has one.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use lsp_server::Message;

/// The messages in order. An error is the last of them.
pub(crate) type Inbox = Receiver<io::Result<Message>>;

/// Reads on a thread of its own, so that the server can tell whether more edits are waiting.
pub(crate) fn listen(input: impl Read + Send + 'static) -> io::Result<Inbox> {
    let (sender, inbox) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        while let Some(body) = read_body(&mut input).transpose() {
            let body = match body {
                Ok(body) => body,
                Err(error) => return drop(sender.send(Err(error))),
            };
            match serde_json::from_str(&without_lone_surrogates(&String::from_utf8_lossy(&body))) {
                Ok(message) => _ = sender.send(Ok(message)),
                Err(error) => eprintln!("toyc: ignoring a malformed message: {error}"),
            }
        }
    })?;
    Ok(inbox)
}

/// `None` at the end of the input.
fn read_body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let malformed = || io::Error::other("a message has no `Content-Length` header");
    let mut length = None;
    for line in input.by_ref().lines() {
        let line = line?;
        if line.is_empty() {
            let mut body = Vec::new();
            let length = length.ok_or_else(malformed)?;
            input.take(length).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
        let (name, value) = line.split_once(':').ok_or_else(malformed)?;
        if name.eq_ignore_ascii_case("Content-Length") {
            length = value.trim().parse().ok();
        }
    }
    Ok(None)
}

/// JSON can spell half of a UTF-16 pair, as `\ud83d`, and a Rust string cannot hold one. U+FFFD is as wide.
fn without_lone_surrogates(json: &str) -> String {
    const ESCAPE: usize = r"\u0000".len();
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix(r"\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(at) = rest.find('\\') {
        mended += &rest[..at];
        rest = &rest[at..];
        let (length, replacement) = match unit(rest) {
            Some(0xD800..=0xDBFF) if matches!(unit(&rest[ESCAPE..]), Some(0xDC00..=0xDFFF)) => {
                (2 * ESCAPE, None)
            }
            Some(0xD800..=0xDFFF) => (ESCAPE, Some(r"\ufffd")),
            _ if rest.starts_with(r"\\") => (2, None),
            _ => (1, None),
        };
        mended += replacement.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    mended + rest
}

#[test]
fn only_half_characters_are_replaced() {
    let json = r#""\ud83d\ude00 \ud83d \\ud83d \ude00\ud83d\n\u00e9""#;
    let text: String = serde_json::from_str(&without_lone_surrogates(json)).unwrap();
    assert_eq!(text, "😀 \u{fffd} \\ud83d \u{fffd}\u{fffd}\né");
}
