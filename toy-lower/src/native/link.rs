//! Executables and libraries, made by the system's `cc` and binutils in a temporary folder.

use super::{LlvmModule, entry};
use crate::Error;
use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

/// What a program is linked with, besides the C library and the run-time support.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Linker {
    /// Objects, archives and shared libraries.
    pub files: Vec<PathBuf>,
    /// Libraries by name, as for `cc -l`.
    pub libraries: Vec<String>,
    /// Folders to look for those in, as for `cc -L`.
    pub folders: Vec<PathBuf>,
}

impl Linker {
    /// The contents of an executable.
    pub fn executable(&self, module: LlvmModule<'_>) -> Result<Vec<u8>, Error> {
        entry::main(&module.module)?;
        let work = Workshop::new()?;
        work.finish(self.with_libraries(&mut work.cc(module)?)?.arg("-o"))
    }

    /// The contents of a shared library that shows only the module's exports.
    pub fn shared_library(&self, module: LlvmModule<'_>) -> Result<Vec<u8>, Error> {
        let work = Workshop::new()?;
        let exports: String = module
            .exports()
            .iter()
            .map(|name| format!("\"{name}\"; "))
            .collect();
        let heading = if exports.is_empty() { "" } else { "global:" };
        let script = work.write("exports", format!("{{ {heading} {exports} local: *; }};"))?;
        let mut cc = work.cc(module)?;
        cc.args([
            "-shared",
            "-Wl,--no-undefined",
            "-Xlinker",
            "--version-script",
            "-Xlinker",
        ])
        .arg(script);
        work.finish(self.with_libraries(&mut cc)?.arg("-o"))
    }

    /// The contents of an archive of one object, in which only the module's exports are global. So
    /// two of them, each with its own run-time support, link into one program.
    ///
    /// Objects and archives go into it. Shared libraries are left for the program's own link.
    pub fn static_library(&self, module: LlvmModule<'_>) -> Result<Vec<u8>, Error> {
        let work = Workshop::new()?;
        // An empty list would keep every symbol.
        let exports = work.write("exports", module.exports().join("\n") + "\ntoy.none\n")?;
        let archive = |name: &String| {
            self.folders
                .iter()
                .map(|folder| folder.join(format!("lib{name}.a")))
                .find(|path| path.exists())
        };
        let files = self
            .files
            .iter()
            .filter(|path| !is_shared(path))
            .cloned()
            .chain(self.libraries.iter().filter_map(archive));
        let merged = work.path("toy.o");
        run(work
            .cc(module)?
            .args(["-r", "-nostdlib"])
            .args(files.map(|path| Path::new(".").join(path)))
            .arg("-o")
            .arg(&merged))?;
        run(Command::new("objcopy")
            .arg("--keep-global-symbols")
            .arg(exports)
            .arg(&merged))?;
        work.archive(&merged)
    }

    /// The contents of an archive of the run-time support alone.
    pub fn runtime_library() -> Result<Vec<u8>, Error> {
        let work = Workshop::new()?;
        work.archive(&work.write("toy_runtime.o", toy_runtime::OBJECT)?)
    }

    fn with_libraries<'a>(&self, cc: &'a mut Command) -> Result<&'a mut Command, Error> {
        for file in &self.files {
            let file = std::path::absolute(file)?;
            // A shared library that is named by its path is found there when the program starts.
            if let Some(folder) = file.parent().filter(|_| is_shared(&file)) {
                cc.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder);
            }
            cc.arg(file);
        }
        cc.args(
            self.folders
                .iter()
                .flat_map(|folder| [OsStr::new("-L"), folder.as_os_str()]),
        );
        Ok(cc
            .args(self.libraries.iter().map(|name| format!("-l{name}")))
            .args(["-pthread", "-lm"]))
    }
}

fn is_shared(path: &Path) -> bool {
    path.file_name().is_some_and(|name| {
        name.to_string_lossy()
            .split('.')
            .skip(1)
            .any(|part| part == "so")
    })
}

/// A temporary folder to work in.
struct Workshop(TempDir);

impl Workshop {
    fn new() -> Result<Self, Error> {
        Ok(Self(TempDir::with_prefix("toyc-")?))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        fs::write(self.path(name), contents)?;
        Ok(self.path(name))
    }

    /// `cc`, with the module's object and the run-time support if that is needed.
    fn cc(&self, module: LlvmModule<'_>) -> Result<Command, Error> {
        let runtime = module
            .needs_runtime()
            .then(|| self.write("runtime.o", toy_runtime::OBJECT))
            .transpose()?;
        let mut cc = Command::new("cc");
        cc.arg(self.write("program.o", module.into_object()?)?)
            .args(runtime);
        Ok(cc)
    }

    /// Runs a command whose last argument is to be its output, and returns that.
    fn finish(&self, command: &mut Command) -> Result<Vec<u8>, Error> {
        run(command.arg(self.path("output")))?;
        Ok(fs::read(self.path("output"))?)
    }

    fn archive(&self, object: &Path) -> Result<Vec<u8>, Error> {
        run(Command::new("ar")
            .arg("rcsD")
            .arg(self.path("output"))
            .arg(object))?;
        Ok(fs::read(self.path("output"))?)
    }
}

fn run(command: &mut Command) -> Result<(), Error> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let result = command
        .env("LC_ALL", "C")
        .output()
        .map_err(|cause| Error::MissingTool {
            tool: tool.clone(),
            cause,
        })?;
    if result.status.success() {
        return Ok(());
    }
    let output = String::from_utf8_lossy(&result.stderr).into_owned();
    let undefined = |line: &str| {
        let (_, name) = line
            .split_once("undefined reference to ")
            .or_else(|| line.split_once("undefined symbol: "))?;
        Some(name.trim_matches(['`', '\'']).to_owned())
    };
    let mut missing: Vec<_> = output.lines().filter_map(undefined).collect();
    missing.sort();
    missing.dedup();
    Err(if missing.is_empty() {
        Error::Tool { tool, output }
    } else {
        Error::MissingSymbols(missing)
    })
}
