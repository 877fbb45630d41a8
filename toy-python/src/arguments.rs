//! Takes a call's arguments apart into tensors. Floats and plain float64 arrays are used as they are, and
//! `_arrays.py` converts the rest.

use std::fmt;

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyFloat, PyInt, PyMapping, PyTuple};
use smallvec::SmallVec;
use toy_ast::entry::{Argument, Form};
use toy_ast::limits::MAX_RANK;

use crate::process;
use crate::structs::Struct;

/// A short list, which costs no allocation.
pub(crate) type Few<T> = SmallVec<[T; 8]>;

pub(crate) enum Tensor<'py> {
    Number(f64),
    /// Aligned, contiguous and in row-major order.
    Array(Bound<'py, PyArrayDyn<f64>>),
}

impl Tensor<'_> {
    pub(crate) fn address(&mut self) -> *mut f64 {
        match self {
            Self::Number(number) => number,
            Self::Array(array) => array.data(),
        }
    }
}

/// In a layout, this is followed by the index of a struct, and then by its fields.
const STRUCT: usize = usize::MAX;

pub(crate) struct Arguments<'a, 'py> {
    structs: &'a [Struct],
    pub(crate) tensors: Few<Tensor<'py>>,
    /// All that the code depends on, but for static values: each tensor's rank and sizes, and each struct.
    pub(crate) layout: Few<usize>,
}

/// Where a value is, for a message: "`f`'s argument `line.slope`".
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Parameter { function: &'a str, name: &'a str },
    Field(&'a Place<'a>, &'a str),
}

impl Place<'_> {
    /// The function, and the path from its parameter.
    fn names(self) -> (String, String) {
        match self {
            Self::Parameter { function, name } => (function.to_owned(), name.to_owned()),
            Self::Field(outer, name) => {
                let (function, path) = outer.names();
                (function, format!("{path}.{name}"))
            }
        }
    }

    fn refuse(self, fault: impl fmt::Display) -> PyErr {
        let (function, path) = self.names();
        PyTypeError::new_err(format!("{function}() argument '{path}' {fault}"))
    }
}

impl<'a, 'py> Arguments<'a, 'py> {
    pub(crate) fn new(structs: &'a [Struct]) -> Self {
        Self {
            structs,
            tensors: Few::new(),
            layout: Few::new(),
        }
    }

    pub(crate) fn add(
        &mut self,
        value: &Bound<'py, PyAny>,
        form: &Form,
        place: Place,
    ) -> PyResult<()> {
        if let Form::Struct(index) = *form {
            return self.add_struct(value, index, place);
        }
        if let Some(tensor) = as_tensor(value) {
            return self.add_tensor(tensor, place);
        }
        if let (Ok(fields), false) = (value.cast::<PyMapping>(), *form == Form::Tensor) {
            return self.add_struct(value, self.struct_with(fields, place)?, place);
        }
        let py = value.py();
        static CONVERT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let converted = process::call_back(|| {
            CONVERT
                .import(py, "toyc._arrays", "convert")?
                .call1((value,))
        });
        match converted {
            Ok(value) => self.add_tensor(as_tensor(&value).expect("`convert` makes one"), place),
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                Err(place.refuse(error.value(py)))
            }
            Err(error) => Err(error),
        }
    }

    fn add_tensor(&mut self, tensor: Tensor<'py>, place: Place) -> PyResult<()> {
        let shape = match &tensor {
            Tensor::Number(_) => &[],
            Tensor::Array(array) => array.shape(),
        };
        if shape.contains(&0) {
            return Err(place.refuse("is empty, and each size of a Toy tensor is at least 1"));
        }
        if shape.len() > MAX_RANK {
            return Err(place.refuse(format_args!("has more than the limit of {MAX_RANK} axes")));
        }
        self.layout.push(shape.len());
        self.layout.extend_from_slice(shape);
        self.tensors.push(tensor);
        Ok(())
    }

    /// From a dictionary of its fields, or from a tuple of them in order.
    fn add_struct(
        &mut self,
        value: &Bound<'py, PyAny>,
        index: usize,
        place: Place,
    ) -> PyResult<()> {
        let definition = &self.structs[index];
        let refuse = |found: String| {
            let (name, keys) = (&definition.name, definition.keys());
            place.refuse(format_args!(
                "is a struct {name}, so it must be a dict with the keys {keys} or a plain tuple of those, not {found}"
            ))
        };
        let values = if let Ok(fields) = value.cast::<PyMapping>() {
            match definition.values_in(fields)? {
                Some(values) => values,
                None => return Err(refuse(fields.keys()?.to_string())),
            }
        } else if let Ok(tuple) = value.cast_exact::<PyTuple>()
            && tuple.len() == definition.fields.len()
        {
            tuple.iter().collect()
        } else {
            return Err(refuse(value.get_type().name()?.to_string()));
        };
        self.layout.extend([STRUCT, index]);
        for (field, value) in definition.fields.iter().zip(&values) {
            self.add(value, &field.form, Place::Field(&place, &field.name))?;
        }
        Ok(())
    }

    /// The struct that a dictionary stands for, where the parameter names none.
    fn struct_with(&self, fields: &Bound<'py, PyMapping>, place: Place) -> PyResult<usize> {
        for (index, definition) in self.structs.iter().enumerate() {
            if definition.values_in(fields)?.is_some() {
                return Ok(index);
            }
        }
        Err(place.refuse(format_args!(
            "has the keys {}, and no struct has those fields",
            fields.keys()?
        )))
    }

    /// What the compiler is told of each argument.
    pub(crate) fn describe(&self) -> Vec<Argument> {
        let (mut layout, mut tensors) = (self.layout.iter().copied(), self.tensors.iter());
        std::iter::from_fn(|| self.describe_next(&mut layout, &mut tensors)).collect()
    }

    fn describe_next(
        &self,
        layout: &mut impl Iterator<Item = usize>,
        tensors: &mut std::slice::Iter<Tensor>,
    ) -> Option<Argument> {
        let rank = layout.next()?;
        if rank != STRUCT {
            return Some(match tensors.next()? {
                Tensor::Number(number) => Argument::Number(*number),
                Tensor::Array(_) => Argument::Tensor(layout.take(rank).collect()),
            });
        }
        let index = layout.next()?;
        let fields = self.structs[index].fields.iter().map(|_| {
            // A field is never static.
            self.describe_next(layout, tensors)
                .map(|field| match field {
                    Argument::Number(_) => Argument::Tensor(Vec::new()),
                    Argument::Tensor(_) | Argument::Struct(..) => field,
                })
        });
        Some(Argument::Struct(index, fields.collect::<Option<_>>()?))
    }
}

/// The value, if it needs no conversion. A subclass of `ndarray` may mean something else by its elements.
fn as_tensor<'py>(value: &Bound<'py, PyAny>) -> Option<Tensor<'py>> {
    if value.is_instance_of::<PyFloat>() || value.is_instance_of::<PyInt>() {
        return value.extract().ok().map(Tensor::Number);
    }
    if value.is_instance_of::<PyDict>() {
        return None;
    }
    let array = value
        .cast_exact::<numpy::PyUntypedArray>()
        .ok()?
        .cast::<PyArrayDyn<f64>>()
        .ok()?;
    let is_plain = array.ndim() > 0 && array.is_c_contiguous() && array.is_aligned();
    is_plain.then(|| Tensor::Array(array.clone()))
}
