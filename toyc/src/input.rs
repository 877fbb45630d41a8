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
    /// MLIR, as text or bytecode, in the toy dialect or in MLIR's own
    #[value(alias = "mlirbc")]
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
    /// The file, if it is LLVM's bitcode or MLIR's bytecode.
    binary: Option<Vec<u8>>,
}

impl Input {
    /// Decodes a file. `name` is what locations and messages call it. MLIR's bytecode is known by its
    /// first bytes, whatever the language is said to be.
    pub fn new(name: &str, bytes: Vec<u8>, language: Language) -> Result<Self, Error> {
        let is_bytecode = toy_mlir::Module::is_bytecode(&bytes);
        let is_binary =
            is_bytecode || language == Language::Llvm && bytes.starts_with(b"BC\xC0\xDE");
        Ok(Self {
            language: if is_bytecode {
                Language::Mlir
            } else {
                language
            },
            source: Source::decode(name, if is_binary { &[] } else { &bytes })?,
            binary: is_binary.then_some(bytes),
        })
    }

    /// What the file is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The text, to which the spans of diagnostics refer. Empty for a binary file.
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

    pub(crate) fn binary(&self) -> Option<&[u8]> {
        self.binary.as_deref()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.binary().unwrap_or(self.source.text().as_bytes())
    }
}
