//! Packs the page's markup, style, scripts and data into one file.

use super::data::Program;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};

const STYLES: [&str; 3] = [
    include_str!("page/layout.css"),
    include_str!("page/code.css"),
    include_str!("page/graph.css"),
];

/// Each comes after those that it imports.
const SCRIPTS: [&str; 16] = [
    include_str!("page/data.js"),
    include_str!("page/dom.js"),
    include_str!("page/look.js"),
    include_str!("page/colour.js"),
    include_str!("page/rows.js"),
    include_str!("page/choice.js"),
    include_str!("page/pane.js"),
    include_str!("page/find.js"),
    include_str!("page/placement.js"),
    include_str!("page/graph.js"),
    include_str!("page/pairing.js"),
    include_str!("page/drawing.js"),
    include_str!("page/steps.js"),
    include_str!("page/explorer.js"),
    include_str!("page/address.js"),
    include_str!("page/main.js"),
];

/// Everything from the user's file is in the data, which is JSON, gzipped, in base 64. That is a
/// tenth of the size, and has no character that means anything in HTML.
pub(super) fn render(program: &Program) -> io::Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::new(4));
    gzip.write_all(&serde_json::to_vec(program)?)?;
    let data = BASE64_STANDARD.encode(gzip.finish()?);

    // Joined, the modules are one, and have nothing to import.
    let script = (SCRIPTS.iter())
        .flat_map(|script| script.split_inclusive('\n'))
        .filter(|line| !line.starts_with("import "));
    Ok(include_str!("page/page.html")
        .replace("/* STYLE */", &STYLES.concat())
        .replace("/* SCRIPT */", &script.collect::<String>())
        .replace("<!-- DATA -->", &data))
}
