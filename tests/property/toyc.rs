//! Runs the compiler on one program, and compares what comes out.

use crate::stops::stop;
use crate::syntax::Tensor;
use npyz::{NpyFile, WriteOptions, WriterBuilder};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{self, Command, Stdio};
use tempfile::TempDir;

pub(crate) const TOYC: &str = env!("CARGO_BIN_EXE_toyc");
/// If a mode leaves a file of this name, that is run next.
pub(crate) const EXECUTABLE: &str = "program";
/// A program with a rounded sum saves it here, and the sum of its terms' magnitudes beside it.
pub(crate) const SUM: &str = "sum.npy";
pub(crate) const MAGNITUDES: &str = "magnitudes.npy";

/// A way to run a program. It works in a folder of its name, below the program and its inputs.
#[derive(Clone)]
pub(crate) struct Mode {
    pub(crate) name: String,
    pub(crate) flags: Vec<String>,
    threads: usize,
    /// The newest processor whose version an executable may run.
    cap: &'static str,
}

impl Mode {
    pub(crate) fn new(name: &str, flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect();
        Self {
            name: name.into(),
            flags,
            threads: 2,
            cap: "",
        }
    }

    pub(crate) fn on_threads(&self, threads: usize) -> Self {
        Self {
            name: format!("{}-threads-{threads}", self.name),
            threads,
            ..self.clone()
        }
    }

    /// It works in the same folder.
    pub(crate) fn capped(&self, cap: &'static str) -> Self {
        Self {
            cap,
            ..self.clone()
        }
    }
}

pub(crate) struct Failure {
    /// What went wrong, in words that stay the same while the program is shrunk.
    pub(crate) kind: String,
    detail: String,
    folder: TempDir,
    /// The name of the program in it.
    file: &'static str,
}

impl Failure {
    pub(crate) fn is_hang(&self) -> bool {
        self.kind.ends_with("exit status: 124")
    }

    /// Keeps the case's files, and describes the failure.
    pub(crate) fn keep(self) -> String {
        let path = self.folder.keep().join(self.file);
        let source = fs::read_to_string(&path).unwrap();
        format!(
            "{}\n{}\n{}:\n{source}",
            self.kind,
            self.detail,
            path.display()
        )
    }
}

/// What a program printed and saved.
pub(crate) struct Output {
    mode: Mode,
    printed: String,
    saved: BTreeMap<String, Tensor>,
    /// The error at which it stopped.
    pub(crate) stop: Option<String>,
}

/// A program and its inputs in a folder. It is of no more use once a check has failed.
pub(crate) struct Case {
    folder: RefCell<Option<TempDir>>,
    path: Box<Path>,
    file: &'static str,
    may_stop: bool,
    launches: Cell<u64>,
}

impl Case {
    /// The program finds input 0 at `../input0.npy`, and so on.
    pub(crate) fn new(source: &str, inputs: &[Tensor]) -> Self {
        Self::of_file("case.toy", source, inputs)
    }

    pub(crate) fn of_mlir(source: &str) -> Self {
        Self::of_file("case.mlir", source, &[])
    }

    fn of_file(file: &'static str, source: &str, inputs: &[Tensor]) -> Self {
        let folder = TempDir::with_prefix("toy-property-").unwrap();
        let path: Box<Path> = folder.path().into();
        fs::write(path.join(file), source).unwrap();
        for (number, input) in inputs.iter().enumerate() {
            fs::write(path.join(format!("input{number}.npy")), encode(input)).unwrap();
        }
        Self {
            folder: Some(folder).into(),
            path,
            file,
            may_stop: false,
            launches: Cell::new(0),
        }
    }

    /// The program may end at a bad index, bound or seed.
    pub(crate) fn may_stop(mut self) -> Self {
        self.may_stop = true;
        self
    }

    pub(crate) fn fail<T>(&self, kind: String, detail: String) -> Result<T, Failure> {
        let folder = self
            .folder
            .take()
            .expect("a case stops at its first failure");
        Err(Failure {
            kind,
            detail,
            folder,
            file: self.file,
        })
    }

    fn execute(&self, mode: &Mode, program: &str, arguments: &[String]) -> process::Output {
        let folder = self.path.join(&mode.name);
        fs::create_dir_all(&folder).unwrap();
        // `timeout` turns a hang into a failure with a seed.
        let mut output = Command::new("timeout")
            .args(["300", program])
            .args(arguments)
            .current_dir(folder)
            .env("TOY_NUM_THREADS", mode.threads.to_string())
            .env("TOY_MAX_CPU", mode.cap)
            .env("TOY_GPU_STATS", "1")
            .envs(crate::vulkan::ENVIRONMENT)
            .stdin(Stdio::null())
            .output()
            .expect("`timeout` from coreutils is installed");
        if mode.flags.iter().any(|flag| flag == crate::gpu::DEVICE) {
            output.stderr = self
                .count_launches(&String::from_utf8_lossy(&output.stderr))
                .into();
        }
        output
    }

    /// Returns the rest of what a run on a GPU has said, without the warning that it has no kernels.
    fn count_launches(&self, errors: &str) -> String {
        let (mut rest, mut lines) = (String::new(), errors.split_inclusive('\n'));
        while let Some(line) = lines.next() {
            if let Some(counts) = line.strip_prefix("gpu:0 launches=") {
                self.launches
                    .set(counts.split(' ').next().unwrap().parse().unwrap());
            } else if line.starts_with("warning[W0009]") {
                lines.next();
            } else {
                rest += line;
            }
        }
        rest
    }

    /// How many kernels the last run on a GPU has launched.
    pub(crate) fn launches(&self) -> u64 {
        self.launches.get()
    }

    /// Has the compiler write a file, in the mode's folder.
    pub(crate) fn write(&self, mode: &Mode) -> Result<(), Failure> {
        self.stdout(mode, self.compile(mode, self.file)).map(drop)
    }

    fn compile(&self, mode: &Mode, file: &str) -> process::Output {
        self.execute(
            mode,
            TOYC,
            &[&[format!("../{file}")], &mode.flags[..]].concat(),
        )
    }

    fn stdout(&self, mode: &Mode, output: process::Output) -> Result<String, Failure> {
        if output.status.success() && output.stderr.is_empty() {
            return Ok(String::from_utf8_lossy(&output.stdout).into());
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        let kind = format!("{} fails with {}", mode.name, output.status);
        self.fail(
            kind,
            format!("flags: {:?} {}\n{errors:.3000}", mode.flags, mode.cap),
        )
    }

    /// What another program than toyc prints, in the mode's folder.
    pub(crate) fn tool(&self, mode: &Mode, tool: &str, words: &[&str]) -> Result<String, Failure> {
        let words: Vec<_> = words.iter().map(ToString::to_string).collect();
        self.stdout(mode, self.execute(mode, tool, &words))
    }

    pub(crate) fn printed(&self, mode: &Mode) -> Result<String, Failure> {
        Ok(self.output(mode)?.printed)
    }

    pub(crate) fn output(&self, mode: &Mode) -> Result<Output, Failure> {
        self.output_of(mode, self.file)
    }

    /// The same, for another file in the case's folder.
    pub(crate) fn output_of(&self, mode: &Mode, file: &str) -> Result<Output, Failure> {
        let folder = self.path.join(&mode.name);
        let run = self.compile(mode, file);
        if !folder.join(EXECUTABLE).exists() {
            return self.collect(mode, run);
        }
        let printed = self.stdout(mode, run)?;
        let mut output = self.run_executable(mode)?;
        output.printed.insert_str(0, &printed);
        Ok(output)
    }

    /// Runs the executable that the mode has made.
    pub(crate) fn run_executable(&self, mode: &Mode) -> Result<Output, Failure> {
        self.collect(mode, self.execute(mode, &format!("./{EXECUTABLE}"), &[]))
    }

    fn collect(&self, mode: &Mode, run: process::Output) -> Result<Output, Failure> {
        let folder = self.path.join(&mode.name);
        let stop = stop(&run).filter(|_| self.may_stop);
        let printed = match stop {
            Some(_) => String::from_utf8_lossy(&run.stdout).into(),
            None => self.stdout(mode, run)?,
        };
        let mut saved = BTreeMap::new();
        for entry in fs::read_dir(&folder).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name != EXECUTABLE {
                match decode(&fs::read(folder.join(&name)).unwrap()) {
                    Ok(tensor) => saved.insert(name, tensor),
                    Err(error) => self.fail(
                        format!("{} leaves a bad file", mode.name),
                        format!("{name}: {error}"),
                    )?,
                };
            }
        }
        Ok(Output {
            mode: mode.clone(),
            printed,
            saved,
            stop,
        })
    }

    /// Both ended alike, printed the same text and saved the same bits, but for those of a NaN.
    pub(crate) fn compare(&self, expected: &Output, found: &Output) -> Result<(), Failure> {
        self.compare_by(expected, found, |_, x, y| {
            x.to_bits() == y.to_bits() || x.is_nan() && y.is_nan()
        })
    }

    /// Both saved sums of so many terms that differ by no more than their order can explain.
    pub(crate) fn compare_sums(
        &self,
        expected: &Output,
        found: &Output,
        terms: usize,
    ) -> Result<(), Failure> {
        let magnitudes = &expected.saved[MAGNITUDES].values;
        self.compare_by(expected, found, |index, x, y| {
            (x - y).abs() <= (terms + 1) as f64 * f64::EPSILON * magnitudes[index]
        })
    }

    fn compare_by(
        &self,
        expected: &Output,
        found: &Output,
        agree: impl Fn(usize, f64, f64) -> bool,
    ) -> Result<(), Failure> {
        let differ = |detail| {
            self.fail(
                format!("{} and {} differ", expected.mode.name, found.mode.name),
                format!("flags: {:?} {}\n{detail}", found.mode.flags, found.mode.cap),
            )
        };
        if expected.stop != found.stop {
            return differ(format!("{:?} against {:?}", expected.stop, found.stop));
        }
        if expected.printed != found.printed {
            return differ(first_difference(&expected.printed, &found.printed));
        }
        if !expected.saved.keys().eq(found.saved.keys()) {
            return differ(format!(
                "{:?} against {:?}",
                expected.saved.keys(),
                found.saved.keys()
            ));
        }
        for ((name, a), b) in expected.saved.iter().zip(found.saved.values()) {
            if a.shape != b.shape {
                return differ(format!("{name}: {:?} against {:?}", a.shape, b.shape));
            }
            for (index, (&x, &y)) in a.values.iter().zip(&b.values).enumerate() {
                if !agree(index, x, y) {
                    return differ(format!("{name}, element {index}: {x:?} against {y:?}"));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn dump(&self, flags: &[&str], file: &str) -> Result<String, Failure> {
        let mode = Mode::new(&format!("dump-of-{file}"), flags);
        self.stdout(&mode, self.compile(&mode, file))
    }

    /// What `--remarks` says.
    pub(crate) fn remarks(&self, flags: &[&str]) -> String {
        let mode = Mode::new("remarks", &[flags, &["--remarks"]].concat());
        String::from_utf8_lossy(&self.compile(&mode, "case.toy").stderr).into_owned()
    }

    pub(crate) fn dump_has(&self, flags: &[&str], text: &str) -> Result<(), Failure> {
        if self.dump(flags, "case.toy")?.contains(text) {
            return Ok(());
        }
        self.fail(
            format!("the dump has no `{text}`"),
            format!("flags: {flags:?}"),
        )
    }

    /// Saves a dump as `case.mlir`, and returns it.
    pub(crate) fn save_dump(&self, flags: &[&str]) -> Result<String, Failure> {
        let dump = self.dump(flags, "case.toy")?;
        fs::write(self.path.join("case.mlir"), &dump).unwrap();
        Ok(dump)
    }

    pub(crate) fn reads_back(&self, flags: &[&str]) -> Result<(), Failure> {
        let first = self.save_dump(flags)?;
        let second = self.dump(&["-emit=mlir"], "case.mlir")?;
        if first == second && first.contains("main") {
            return Ok(());
        }
        self.fail(
            format!("{flags:?} does not read back"),
            first_difference(&first, &second),
        )
    }

    /// The compiler reports this error, and prints and writes nothing.
    pub(crate) fn is_rejected(&self, mode: &Mode, code: &str) -> Result<(), Failure> {
        let output = self.compile(mode, "case.toy");
        let errors = String::from_utf8_lossy(&output.stderr);
        let files = fs::read_dir(self.path.join(&mode.name)).unwrap().count();
        let printed = output.stdout.len();
        if output.status.code() == Some(1) && errors.contains(code) && printed == 0 && files == 0 {
            return Ok(());
        }
        let detail = format!(
            "{}, {printed} bytes printed, {files} files written\n{errors}",
            output.status
        );
        self.fail(format!("{} does not stop at {code}", mode.name), detail)
    }
}

fn first_difference(a: &str, b: &str) -> String {
    let same = a.lines().zip(b.lines()).take_while(|(x, y)| x == y).count();
    format!(
        "line {}: {:?} against {:?}",
        same + 1,
        a.lines().nth(same),
        b.lines().nth(same)
    )
}

fn encode(tensor: &Tensor) -> Vec<u8> {
    let shape: Vec<_> = tensor.shape.iter().map(|&size| size as u64).collect();
    let mut bytes = Vec::new();
    let mut writer = WriteOptions::new()
        .default_dtype()
        .shape(&shape)
        .writer(&mut bytes)
        .begin_nd()
        .unwrap();
    writer.extend(tensor.values.iter().copied()).unwrap();
    writer.finish().unwrap();
    bytes
}

fn decode(bytes: &[u8]) -> std::io::Result<Tensor> {
    let file = NpyFile::new(bytes)?;
    let shape = file.shape().iter().map(|&size| size as usize).collect();
    Ok(Tensor {
        shape,
        values: file.into_vec()?,
    })
}
