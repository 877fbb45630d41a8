//! `toyc.Function`, which compiles itself for each new list of shapes.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use clap::ValueEnum;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use rustc_hash::FxHashMap;
use toy_ast::checked;
use toy_ast::entry::Form;
use toyc::hosted::{Library, Specialization};
use toyc::{Error, Stage};

use crate::arguments::{Arguments, Few, Place, Tensor};
use crate::structs::Struct;
use crate::{errors, host, process, results};

/// The stages whose result is text.
const STAGES: [Stage; 9] = [
    Stage::Ast,
    Stage::Mlir,
    Stage::MlirLinalg,
    Stage::MlirAffine,
    Stage::MlirVector,
    Stage::MlirLlvm,
    Stage::Llvm,
    Stage::Asm,
    Stage::Html,
];

/// A function of a Toy program. Call it with arrays, numbers, and dictionaries for structs.
#[pyclass(frozen, weakref, module = "toyc")]
pub(crate) struct Function {
    library: Arc<Library>,
    structs: Arc<[Struct]>,
    index: usize,
    forms: OnceLock<Vec<Form>>,
    /// By the layout of the arguments. It is never locked during a compilation or a call.
    cache: Mutex<FxHashMap<Vec<usize>, Versions>>,
}

/// The code for one layout of the arguments.
struct Versions {
    /// The parameters that are static.
    statics: Vec<usize>,
    /// By the bits of their values.
    by_values: FxHashMap<Vec<u64>, Arc<Specialization>>,
}

#[pymethods]
impl Function {
    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = args.py();
        let (mut arguments, values) = self.bind(args, kwargs)?;
        let code = self.specialization(py, &arguments, &values)?;
        let mut results = results::allocate(py, &self.library, &code.shapes)?;
        let tensors = arguments.tensors.iter_mut().chain(&mut results);
        let addresses: Few<_> = tensors.map(Tensor::address).collect();
        // SAFETY: the code is for these shapes, the results are new, and both lists last until after the call.
        #[allow(unsafe_code)]
        unsafe { host::call(py, &self.library, &code.kernel, &addresses) }?;
        match &code.result {
            Some(form) => results::assemble(py, &self.structs, form, &mut results.into_iter()),
            None => Ok(py.None().into_bound(py)),
        }
    }

    /// The function as it is compiled for these arguments, at a stage of `-emit`, such as "mlir-linalg".
    #[pyo3(signature = (stage, /, *args, **kwargs))]
    fn ir<'py>(
        &self,
        stage: &str,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<String> {
        let known = Stage::from_str(stage, false)
            .ok()
            .filter(|it| STAGES.contains(it));
        let stage = known.ok_or_else(|| {
            let names = STAGES.map(|stage| stage.to_string()).join(", ");
            PyValueError::new_err(format!(
                "'{stage}' is not a stage with text to show; choose from {names}"
            ))
        })?;
        let arguments = self.bind(args, kwargs)?.0.describe();
        let text = self.compiling(args.py(), |library| {
            let statics = library.static_parameters(self.index, &arguments)?;
            library.emit(self.index, &arguments, &statics, stage)
        })?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// How many times the function has been compiled: once for each list of shapes and static values.
    #[getter]
    fn compilations(&self) -> usize {
        self.cache().values().map(|it| it.by_values.len()).sum()
    }

    #[getter]
    fn __name__(&self) -> &str {
        &self.definition().name
    }

    fn __repr__(&self) -> String {
        format!("<toyc.Function {}>", self.heading())
    }
}

/// The bits of each argument that is a number. What the others have here is never used.
type Values = Few<u64>;

impl Function {
    pub(crate) fn new(library: Arc<Library>, structs: Arc<[Struct]>, index: usize) -> Self {
        Self {
            library,
            structs,
            index,
            forms: OnceLock::new(),
            cache: Mutex::default(),
        }
    }

    fn definition(&self) -> &checked::Function {
        &self.library.program.functions[self.index]
    }

    fn heading(&self) -> String {
        let names: Vec<_> = self
            .definition()
            .params()
            .iter()
            .map(|it| &*it.name)
            .collect();
        format!("{}({})", self.definition().name, names.join(", "))
    }

    fn cache(&self) -> MutexGuard<'_, FxHashMap<Vec<usize>, Versions>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives each parameter its argument, by position or by name.
    fn bind<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<(Arguments<'_, 'py>, Values)> {
        let (program, definition) = (&self.library.program, self.definition());
        let refuse = |fault: String| PyTypeError::new_err(format!("{} {fault}", self.heading()));
        let (wanted, given) = (
            definition.param_count,
            args.len() + kwargs.map_or(0, |it| it.len()),
        );
        for key in kwargs
            .into_iter()
            .flat_map(|it| it.iter())
            .map(|(key, _)| key)
        {
            let key = key.cast::<PyString>()?.to_str()?;
            match definition.params().iter().position(|it| it.name == key) {
                None => return Err(refuse(format!("has no parameter '{key}'"))),
                Some(index) if index < args.len() => {
                    return Err(refuse(format!("is given '{key}' twice")));
                }
                Some(_) => {}
            }
        }
        if given != wanted {
            let plural = if wanted == 1 { "" } else { "s" };
            return Err(refuse(format!(
                "takes {wanted} argument{plural}, not {given}"
            )));
        }

        let forms = self
            .forms
            .get_or_init(|| program.parameter_forms(self.index));
        let (mut arguments, mut values) = (Arguments::new(&self.structs), Values::new());
        let mut positional = args.iter();
        for (parameter, form) in definition.params().iter().zip(forms) {
            let (function, name) = (&*definition.name, &*parameter.name);
            let value = match (positional.next(), kwargs) {
                (None, Some(kwargs)) => kwargs.get_item(name)?,
                (value, _) => value,
            };
            let value = value.ok_or_else(|| refuse(format!("is given no '{name}'")))?;
            arguments.add(&value, form, Place::Parameter { function, name })?;
            values.push(match arguments.tensors.last() {
                Some(Tensor::Number(number)) => number.to_bits(),
                Some(Tensor::Array(_)) | None => 0,
            });
        }
        Ok((arguments, values))
    }

    /// The code for these arguments. Two threads that both lack it both compile it.
    fn specialization(
        &self,
        py: Python<'_>,
        arguments: &Arguments,
        values: &Values,
    ) -> PyResult<Arc<Specialization>> {
        let key = |statics: &[usize]| Values::from_iter(statics.iter().map(|&index| values[index]));
        let mut known_statics = None;
        if let Some(versions) = self.cache().get(&arguments.layout[..]) {
            if let Some(code) = versions.by_values.get(&key(&versions.statics)[..]) {
                return Ok(code.clone());
            }
            known_statics = Some(versions.statics.clone());
        }

        let described = arguments.describe();
        let (code, statics) = self.compiling(py, |library| {
            let statics = match known_statics {
                Some(statics) => statics,
                None => library.static_parameters(self.index, &described)?,
            };
            Ok((
                Arc::new(library.compile(self.index, &described, &statics)?),
                statics,
            ))
        })?;
        let mut cache = self.cache();
        let versions = cache
            .entry(arguments.layout.to_vec())
            .or_insert_with(|| Versions {
                statics: statics.clone(),
                by_values: FxHashMap::default(),
            });
        if versions.statics == statics {
            versions
                .by_values
                .insert(key(&statics).to_vec(), code.clone());
        }
        Ok(code)
    }

    /// Other threads go on meanwhile.
    fn compiling<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Library) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let outcome = process::compile(py, || work(&self.library))?;
        outcome.map_err(|error| errors::of_compiler(py, error, Some(self.library.source())))
    }
}
