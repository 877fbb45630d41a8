//! An empty folder in which to run shell commands, with the compiler under test on the `PATH`.

mod vulkan;

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};
use tempfile::TempDir;

/// A path from the root of the repository.
pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The entries of a folder, in order.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        let root = TempDir::new().unwrap();
        let bin = root.path().join("bin");
        fs::create_dir(&bin).unwrap();
        fs::create_dir(root.path().join("work")).unwrap();
        let chapters = (1..=7).map(|number| format!("toyc-ch{number}"));
        for name in chapters.chain(["toyc".to_owned()]) {
            symlink(env!("CARGO_BIN_EXE_toyc"), bin.join(name)).unwrap();
        }
        Self(root)
    }

    /// Where commands run.
    pub(crate) fn folder(&self) -> PathBuf {
        self.0.path().join("work")
    }

    /// Runs a bash script, which stops at its first failure. A hang ends with status 124.
    ///
    /// LLVM's tools are on the `PATH` too, `$REPO` is the root of the repository, and `$PTXAS` is that tool.
    pub(crate) fn bash(&self, script: &str) -> Output {
        let path = format!(
            "{}:{}/bin:{}",
            self.0.path().join("bin").display(),
            env!("MLIR_SYS_220_PREFIX"),
            env::var("PATH").unwrap()
        );
        Command::new("timeout")
            .args(["300", "bash", "-euo", "pipefail", "-c", script])
            .current_dir(self.folder())
            .env("PATH", path)
            .env("REPO", repository("."))
            .env("PTXAS", vulkan::PTXAS)
            .envs(vulkan::ENVIRONMENT)
            .env_remove("TOY_GPU_STATS")
            .env("LC_ALL", "C")
            .env("FILECHECK_OPTS", "--dump-input=never")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("TOY_NUM_THREADS")
            .stdin(Stdio::null())
            .output()
            .unwrap()
    }
}
