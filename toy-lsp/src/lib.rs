//! Toy's language server. It knows a file through the front end's `analyze` and the interpreter's dry run, which
//! finds shapes without computing anything. So it needs no MLIR, and never runs a program.
//!
//! | Part | Read |
//! | --- | --- |
//! | messages, and who answers which | `transport.rs`, `server.rs`, `client.rs` |
//! | a file, what is known of it, and places in it | `document.rs`, `positions.rs` |
//! | errors and quick fixes | `diagnostics.rs` |
//! | shapes | `hints.rs`, `hover.rs` |
//! | names | `navigation.rs`, `rename.rs` |
//! | help with unfinished code, from its tokens | `completion.rs`, `signatures.rs`, `builtins.rs` |
//! | the formatter | `formatting.rs` |

#![forbid(unsafe_code)]

mod builtins;
mod client;
mod completion;
mod diagnostics;
mod document;
mod formatting;
mod hints;
mod hover;
mod navigation;
mod positions;
mod rename;
mod server;
mod signatures;
mod transport;

use std::io::{self, Read, Write};

/// A dry run recurses as deep as a program's calls go. Only the pages that are used cost memory.
const STACK: usize = 256 << 20;

/// Serves one editor until it says `exit` or goes away. Returns the exit code that the protocol asks for: 0 if the
/// editor said `shutdown` first, and else 1.
///
/// # Errors
///
/// If the input is not the protocol, or the output cannot be written.
pub fn serve(input: impl Read + Send + 'static, output: &mut dyn Write) -> io::Result<u8> {
    let inbox = transport::listen(input)?;
    stacker::grow(STACK, || server::run(&inbox, output))
}
