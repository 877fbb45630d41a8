//! From flags to what is asked for, refusing the combinations that make no sense.

use super::{
    args::Args,
    files::{self, Destination},
    mlir,
};
use crate::{Chapter, Error, Input, Language, Options, Stage};
use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

pub(super) struct Request {
    pub(super) stage: Stage,
    pub(super) options: Options,
    pub(super) prints_pipeline: bool,
    pub(super) splits_input: bool,
    pub(super) verifies_diagnostics: bool,
    /// `None` if no program is needed.
    program: Option<PathBuf>,
    language: Option<Language>,
    output: Option<PathBuf>,
    dumps_to_stderr: bool,
}

fn is_for_linker(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unversioned = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    name.ends_with(".o") || name.ends_with(".a") || unversioned.ends_with(".so")
}

impl Request {
    pub(super) fn new(args: Args) -> Result<Self, Error> {
        let called = args.called.as_ref();
        let named = called.and_then(|path| Chapter::of_program(path.file_name()?.to_str()?));
        let chapter = args.chapter.or(named);
        let dump = args
            .schedule
            .as_ref()
            .map_or(Stage::Mlir, |_| Stage::MlirLinalg);
        let emit = args.emit.or(mlir::acts_as_mlir_opt(&args).then_some(dump));
        let optimize = args.opt || args.runner.optimizes();
        chapter.map_or(Ok(()), |chapter| chapter.check_stage(emit, optimize))?;
        let stage = emit.unwrap_or(Stage::Jit);
        mlir::check(&args, stage)?;
        mlir::parse(&args.mlir_flags)?;

        let (linked, mut programs): (Vec<_>, Vec<_>) =
            args.files.into_iter().partition(|path| is_for_linker(path));
        if let [first, second, ..] = &programs[..] {
            let title = format!(
                "both '{}' and '{}' are given as the program",
                first.display(),
                second.display()
            );
            return Err(Error::usage(
                title,
                "give one program; other files must be objects (.o) or libraries (.a, .so)",
            ));
        }
        let needs_program = stage != Stage::Runtime && !args.print_pipeline;
        if programs.is_empty() && needs_program && io::stdin().is_terminal() {
            return Err(Error::usage(
                "there is no program to compile",
                "name a file, as in `toyc hello.toy`; `toyc --help` shows more",
            ));
        }
        if stage.runs() && args.output.is_some() {
            return Err(Error::usage(
                "`-o` has nothing to write, since the program is run",
                "add a stage, such as `-emit=exe`",
            ));
        }
        if !stage.is_linked() && linked.len() + args.libraries.len() > 0 {
            let help = "use `-emit=exe`, `static` or `shared`; the JIT takes shared libraries with `-load`";
            return Err(Error::usage(
                format!("`-emit={stage}` links nothing, so it cannot use objects or `-l`"),
                help,
            ));
        }

        mlir::check_outputs(
            &args.mlir_flags,
            programs.iter().chain(&args.patterns).chain(&args.schedule),
        )?;

        let mut options = Options {
            optimize,
            debug_info: args.debug_info,
            chapter,
            triple: args.target,
            cpu: args.mcpu,
            device: args.device.unwrap_or_default(),
            pipeline: args.pass_pipeline,
            patterns: args.patterns,
            schedule: args.schedule,
            skip_verifier: args.skips_verifier,
            run_after: args.run_after,
            passes: args.passes,
            run_reproducer: args.run_reproducer,
            include_folders: args.include_folders,
            allow_unregistered_dialects: args.allow_unregistered_dialect,
            bytecode: args.emit_bytecode,
            load: args.load.clone(),
            ..Options::default()
        };
        options.instruments.verify = args.verify_each;
        options.instruments.remarks = args.remarks;
        options.instruments.flags = !args.mlir_flags.is_empty();
        options.instruments.statistics = mlir::is_on(&args.mlir_flags, "pass-statistics");
        options.linker.files = [linked, args.load].concat();
        options.linker.libraries = args.libraries;
        options.linker.folders = args.folders;
        args.runner.apply(&mut options);
        Ok(Self {
            stage,
            options,
            prints_pipeline: args.print_pipeline,
            splits_input: args.split_input_file,
            verifies_diagnostics: args.verify_diagnostics,
            program: programs.pop().or_else(|| needs_program.then(|| "-".into())),
            language: args.language,
            output: args.output,
            dumps_to_stderr: named.is_some(),
        })
    }

    pub(super) fn read(&self) -> Result<Input, Error> {
        let Some(path) = &self.program else {
            return Input::new("-", Vec::new(), Language::Toy);
        };
        Input::new(
            &path.to_string_lossy(),
            files::read(path)?,
            self.language.unwrap_or_else(|| Language::of(path)),
        )
    }

    /// Where the result goes. It is checked first, so that no work is wasted.
    pub(super) fn destination(&self, input: &Input) -> Result<Destination, Error> {
        let destination = match self
            .output
            .clone()
            .or_else(|| self.stage.file_name(input.stem()).map(PathBuf::from))
        {
            None if self.dumps_to_stderr => Destination::Stderr,
            Some(path) if path != Path::new("-") => Destination::File(path),
            _ => Destination::Stdout,
        };
        destination.spare(
            self.program
                .iter()
                .chain(&self.options.patterns)
                .chain(&self.options.schedule)
                .chain(&self.options.linker.files),
        )?;
        if (self.stage.is_binary() || self.options.bytecode) && destination.is_terminal() {
            return Err(Error::usage(
                format!(
                    "the output of `-emit={}` is binary, and would garble the terminal",
                    self.stage
                ),
                "name a file with `-o`, or use a pipe",
            ));
        }
        Ok(destination)
    }
}
