//! Executables and libraries, made by the system's `cc` and binutils.

use crate::Error;
use crate::{LlvmModule, entry, helpers, scratch::Scratch};
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
};

/// The name of a tool's result, in the temporary folder.
const OUTPUT: &str = "output";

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
        // Only an object or an archive can call back into the program.
        if !self.files.iter().all(|file| is_shared(file)) {
            module.check_exports()?;
        }
        self.link(Job::new(module)?)
    }

    /// The contents of a shared library that shows only the module's exports.
    pub fn shared_library(&self, module: LlvmModule<'_>) -> Result<Vec<u8>, Error> {
        module.check_exports()?;
        let exports: String = module
            .exports()
            .iter()
            .map(|name| format!("\"{name}\"; "))
            .collect();
        let heading = if exports.is_empty() { "" } else { "global:" };
        let mut job = Job::new(module)?;
        let script = job
            .scratch
            .write("exports", format!("{{ {heading} {exports} local: *; }};"))?;
        // A call of an export from within the library stays within it, whichever object makes it.
        job.cc
            .args(["-shared", "-Wl,--no-undefined,-Bsymbolic-functions"])
            .args(["-Xlinker", "--version-script", "-Xlinker"])
            .arg(script);
        self.link(job)
    }

    /// The contents of an archive of one object, in which only the module's exports are global. So
    /// two of them, each with its own run-time support, link into one program.
    ///
    /// Objects and archives go into it. Shared libraries are left for the program's own link. If the
    /// module calls the helpers of MLIR's runner libraries, those are a second object.
    pub fn static_library(&self, module: LlvmModule<'_>) -> Result<Vec<u8>, Error> {
        module.check_exports()?;
        // An empty list would keep every symbol.
        let exports = module.exports().join("\n") + "\ntoy.none\n";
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
        let Job {
            scratch,
            mut cc,
            helpers,
        } = Job::new(module)?;
        let merged = scratch.path("toy.o");
        // C++ puts each inline function in a group, of which the final link keeps one copy. Ours
        // become local, so they must leave their groups or they would be dropped.
        cc.args(["-r", "-nostdlib", "-Wl,--force-group-allocation"])
            .args(files.map(|path| Path::new(".").join(path)));
        scratch.run(cc.arg("-o").arg(&merged))?;
        weaken_unique_symbols(&scratch, &merged)?;
        scratch.run(
            Command::new("objcopy")
                .arg("--keep-global-symbols")
                .arg(scratch.write("exports", exports)?)
                .arg(&merged),
        )?;
        let mut members = vec![merged];
        if !helpers.is_empty() {
            members.push(helpers::write_all(&scratch)?);
        }
        make_archive(&scratch, &members)
    }

    /// The contents of an archive of the run-time support alone.
    pub fn runtime_library() -> Result<Vec<u8>, Error> {
        let scratch = Scratch::new()?;
        // A linker takes no member only to replace a weak function, so the two parts become one.
        let own = scratch.path("toy_runtime.o");
        scratch.run(
            Command::new("cc")
                .args(["-r", "-nostdlib"])
                .arg(scratch.write("runtime.o", toy_runtime::OBJECT)?)
                .arg(scratch.write("memory.o", toy_runtime::memory::OBJECT)?)
                .arg("-o")
                .arg(&own),
        )?;
        let vulkan = scratch.write("toy_vulkan.o", toy_vulkan::OBJECT)?;
        make_archive(&scratch, &[own, helpers::write_all(&scratch)?, vulkan])
    }

    /// Adds the libraries to `cc`, runs it, and returns what it makes.
    fn link(&self, job: Job) -> Result<Vec<u8>, Error> {
        let Job {
            scratch,
            mut cc,
            helpers,
        } = job;
        for file in &self.files {
            let file = std::path::absolute(file)?;
            // A shared library that is named by its path is found there when the program starts.
            if let Some(folder) = file.parent().filter(|_| is_shared(&file)) {
                cc.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder);
            }
            cc.arg(file);
        }
        for folder in &self.folders {
            cc.args([OsStr::new("-L"), folder.as_os_str()]);
        }
        cc.args(self.libraries.iter().map(|name| format!("-l{name}")))
            .args(["-pthread", "-lm", "-o"])
            .arg(scratch.path(OUTPUT));
        let stands_alone = self.files.is_empty() && self.libraries.is_empty();
        helpers::link(
            &scratch,
            &cc,
            if stands_alone { helpers } else { Vec::new() },
        )?;
        scratch.read(OUTPUT)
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

/// A link that is being prepared.
struct Job {
    /// A folder with the module's object, and the run-time support if that is needed.
    scratch: Scratch,
    /// `cc`, with those.
    cc: Command,
    /// The helpers of MLIR's runner libraries that the module calls.
    helpers: Vec<String>,
}

impl Job {
    fn new(module: LlvmModule<'_>) -> Result<Self, Error> {
        let needs_runtime = module.needs_runtime();
        let needs_vulkan = module.needs_vulkan();
        let keeps_memory = module.keeps_memory();
        // This can take long, and an interrupt waits for as long as there is a folder.
        let object = module.compile()?;
        let helpers = helpers::called_by(&object)?;
        let scratch = Scratch::new()?;
        let mut cc = Command::new("cc");
        cc.arg(scratch.write("program.o", object)?);
        if needs_runtime {
            cc.arg(scratch.write("runtime.o", toy_runtime::OBJECT)?);
        }
        if needs_vulkan {
            cc.arg(scratch.write("vulkan.o", toy_vulkan::OBJECT)?);
        }
        if keeps_memory {
            cc.arg(scratch.write("memory.o", toy_runtime::memory::OBJECT)?);
        }
        Ok(Self {
            scratch,
            cc,
            helpers,
        })
    }
}

/// A static variable of a C++ inline function is "unique", and can become local only by way of weak.
fn weaken_unique_symbols(scratch: &Scratch, object: &Path) -> Result<(), Error> {
    let symbols = scratch.run(Command::new("nm").arg("--portability").arg(object))?;
    let unique: Vec<_> = symbols
        .lines()
        .filter_map(|line| Some(line.split_once(" u ")?.0))
        .collect();
    if !unique.is_empty() {
        let list = scratch.write("unique", unique.join("\n") + "\n")?;
        scratch.run(
            Command::new("objcopy")
                .arg("--weaken-symbols")
                .arg(list)
                .arg(object),
        )?;
    }
    Ok(())
}

fn make_archive(scratch: &Scratch, objects: &[PathBuf]) -> Result<Vec<u8>, Error> {
    scratch.run(
        Command::new("ar")
            .arg("rcsD")
            .arg(scratch.path(OUTPUT))
            .args(objects),
    )?;
    scratch.read(OUTPUT)
}
