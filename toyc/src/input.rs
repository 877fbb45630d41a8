//! A program to compile.

use crate::{Error, Source};
use clap::ValueEnum;
use std::path::Path;

/// What a file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Language {
    /// Toy source
    Toy,
    /// MLIR, in the toy dialect or in MLIR's own
    Mlir,
    /// LLVM IR, as text or bitcode
    #[value(alias = "ll", alias = "bc")]
    Llvm,
}

impl Language {
    /// The language that a file's extension stands for, in any case. Toy unless it is a known one.
    pub fn of(path: &Path) -> Self {
        let extension = path
            .extension()
            .and_then(|extension| Self::from_str(extension.to_str()?, true).ok());
        extension.unwrap_or(Self::Toy)
    }
}

/// The contents of one file.
pub struct Input {
    pub(crate) language: Language,
    source: Source,
    bitcode: Option<Vec<u8>>,
}

impl Input {
    /// Decodes a file. `name` is what locations and messages call it.
    pub fn new(name: &str, bytes: Vec<u8>, language: Language) -> Result<Self, Error> {
        let is_bitcode = language == Language::Llvm && bytes.starts_with(b"BC\xC0\xDE");
        let source = Source::decode(name, if is_bitcode { &[] } else { &bytes })?;
        Ok(Self {
            language,
            source,
            bitcode: is_bitcode.then_some(bytes),
        })
    }

    /// The text, to which the spans of diagnostics refer. Empty for bitcode.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The file's name without its folder and extension, or `a` for the standard input.
    pub fn stem(&self) -> &str {
        let stem = Path::new(self.source.name())
            .file_stem()
            .and_then(|stem| stem.to_str());
        stem.filter(|&stem| stem != "-").unwrap_or("a")
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.bitcode
            .as_deref()
            .unwrap_or(self.source.text().as_bytes())
    }
}
