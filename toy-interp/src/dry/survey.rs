//! A dry run for an editor: it keeps every shape that it finds, and goes on after a mistake.
//!
//! A statement with an error is passed over, and so is any that needs its value, without a second error.
//! The program may be what remains of a faulty file, so it may even be recursive.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use toy_ast::checked::Program;
use toy_ast::limits::MAX_DIAGNOSTICS;
use toy_ast::{Analysis, Diagnostic, Span};

use super::static_values::Use;
use super::{Checked, DryRun, Frame, Shape, Stop, describe, exports};
use crate::value::Value;
use crate::{Options, grad};

/// How many values are looked at, so that no file keeps an editor waiting. That takes about half a second.
const MOST_STEPS: usize = 2_000_000;
/// A struct with more parts than this counts as unknown. Twenty lines like `var b = {a, a};` describe a million.
const MOST_PARTS: usize = 1024;

/// All that is known of a file's shapes.
#[derive(Default)]
pub struct Survey {
    /// For each function, the ways in which it is called. One that nothing calls has one, without arguments.
    pub functions: Vec<Vec<Specialization>>,
    /// Those in the code that `main` or an export reaches.
    pub errors: Vec<Diagnostic>,
    /// Whether there was too much to look at, so that errors may be missing.
    pub is_cut_short: bool,
}

/// The shapes in a function, for one list of arguments.
pub struct Specialization {
    /// The shape of each argument, or its value if that decides a shape. `?` stands for an unknown one.
    pub arguments: Vec<String>,
    /// By slot.
    pub variables: Vec<Option<Shapes>>,
    /// Each expression and each assigned place whose shapes are known.
    pub expressions: Vec<(Span, Shapes)>,
    /// What it returns.
    pub result: Option<Shapes>,
}

/// The shape of a tensor, written `<2, 3>`, or those of a struct, written `{<2>, <>}`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shapes(Value<Shape>);

impl fmt::Display for Shapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.0))
    }
}

/// Nothing is run. The only files that are read are the headers of those that are loaded with no declared shape, in
/// the first of the `folders` that has them.
pub fn survey(analysis: &Analysis, folders: &[PathBuf]) -> Survey {
    let Some(program) = analysis.program.as_ref().or(analysis.remains.as_ref()) else {
        return Survey::default();
    };
    let options = Options::default();
    let mut dry = DryRun::new(program, &options);
    dry.notes = Some(Notes::new(program, folders));

    let entries: Vec<_> = program.main().into_iter().chain(exports(program)).collect();
    for &entry in &entries {
        _ = dry.enter(entry);
    }
    let mut errors = std::mem::take(&mut dry.notes().survey.errors);
    if analysis.program.is_some() && errors.is_empty() && dry.has_grad {
        errors.extend(grad::dependence::check(program, &entries).err());
    }

    let is_cut_short = dry.notes().steps > MOST_STEPS;

    // The compiler does not look at the other functions, so their errors are none of its own.
    for &function in program.call_order.iter().rev() {
        if dry.notes().survey.functions[function].is_empty() {
            _ = dry.enter(function);
        }
    }
    let functions = std::mem::take(&mut dry.notes().survey.functions);
    Survey {
        functions,
        errors,
        is_cut_short,
    }
}

/// A survey under way.
pub(super) struct Notes<'a> {
    survey: Survey,
    folders: &'a [PathBuf],
    steps: usize,
    /// The place and the title of each error so far.
    reported: HashSet<(Option<Span>, String)>,
    /// For each function that is under way, its expressions so far.
    open: Vec<Vec<(Span, Shapes)>>,
    is_open: Vec<bool>,
}

impl<'a> Notes<'a> {
    fn new(program: &Program, folders: &'a [PathBuf]) -> Self {
        Self {
            survey: Survey {
                functions: program.functions.iter().map(|_| Vec::new()).collect(),
                ..Survey::default()
            },
            folders,
            steps: 0,
            reported: HashSet::new(),
            open: Vec::new(),
            is_open: vec![false; program.functions.len()],
        }
    }

    fn spend(&mut self, steps: usize) -> Checked {
        self.steps += steps;
        if self.steps > MOST_STEPS {
            return Err(Stop::Unknown);
        }
        Ok(())
    }
}

/// The dry run calls these as it goes. Outside a survey they change nothing.
impl<'a> DryRun<'a> {
    fn notes(&mut self) -> &mut Notes<'a> {
        self.notes.as_mut().expect("this is a survey")
    }

    /// Decides whether the run goes on after a part that the rest does not depend on.
    pub(super) fn go_on(&mut self, outcome: Checked) -> Checked {
        let Some(notes) = &mut self.notes else {
            return outcome;
        };
        if let Err(Stop::Error(error)) = outcome {
            // Its trace has taken that long to write.
            notes.steps += self.calls.len();
            if notes.reported.len() < MAX_DIAGNOSTICS
                && notes.reported.insert((error.span(), error.title.clone()))
            {
                notes.survey.errors.push(error);
            }
        }
        Ok(())
    }

    pub(super) fn note_start(&mut self, function: usize) -> Checked {
        let Some(notes) = &mut self.notes else {
            return Ok(());
        };
        let definition = &self.program.functions[function];
        notes.spend(definition.slots.len() + definition.body.len())?;
        if std::mem::replace(&mut notes.is_open[function], true) {
            return Err(Stop::Unknown);
        }
        notes.open.push(Vec::new());
        Ok(())
    }

    pub(super) fn note_value(&mut self, span: Span, value: &Value<Shape>) -> Checked {
        let Some(notes) = &mut self.notes else {
            return Ok(());
        };
        let parts = count_parts(value);
        notes.spend(parts)?;
        if parts > MOST_PARTS {
            return Err(Stop::Unknown);
        }
        let expressions = notes.open.last_mut().expect("a function is under way");
        expressions.push((span, Shapes(value.clone())));
        Ok(())
    }

    pub(super) fn note_end(&mut self, frame: &Frame<'a>, uses: &[Use]) {
        let Some(notes) = &mut self.notes else {
            return;
        };
        let known = |value: &Value<Shape>| (!value.is_vacant()).then(|| Shapes(value.clone()));
        let variables: Vec<_> = frame.slots.iter().map(known).collect();
        let argument = |slot: usize| match (frame.statics.of_variable(slot), &variables[slot]) {
            (Some(number), _) if uses[slot] == Use::Shape => number.to_string(),
            (_, Some(shapes)) => shapes.to_string(),
            (_, None) => "?".to_owned(),
        };
        let definition = &self.program.functions[frame.function];
        let declared_result = definition.result_shape.as_deref().map(super::tensor);
        let result = frame.returned.clone().map(|(value, _)| value);
        notes.is_open[frame.function] = false;
        notes.survey.functions[frame.function].push(Specialization {
            arguments: (0..definition.param_count).map(argument).collect(),
            variables,
            expressions: notes.open.pop().expect("the function is under way"),
            result: result.or(declared_result).map(Shapes),
        });
    }

    /// The file that a `load` reads. A survey cannot know where the program will run, so a missing one is no
    /// error there. It opens only plain files, since a pipe or a device could keep it waiting.
    pub(super) fn locate(&self, path: &str) -> Checked<String> {
        let Some(notes) = &self.notes else {
            return Ok(path.to_owned());
        };
        let mut places = notes.folders.iter().map(|folder| folder.join(path));
        let file = places.find(|place| is_plain(place)).ok_or(Stop::Unknown)?;
        Ok(file.to_string_lossy().into_owned())
    }
}

fn is_plain(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Each field has been counted before, so this takes no more than [`MOST_PARTS`] steps for each.
fn count_parts(value: &Value<Shape>) -> usize {
    match value {
        Value::Tensor(_) => 1,
        Value::Struct(fields) => 1 + fields.iter().map(count_parts).sum::<usize>(),
    }
}
