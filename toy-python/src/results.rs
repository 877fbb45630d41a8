//! Makes room for what a function returns, and puts that together as floats, arrays and dictionaries.

use numpy::PyArrayDyn;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyFloat, PyTuple};
use toy_ast::checked::Program;
use toy_ast::entry::Form;
use toyc::hosted::Library;

use crate::arguments::{Few, Tensor};
use crate::errors;

/// A tensor for each shape, whose elements are still to be written.
pub(crate) fn allocate<'py>(
    py: Python<'py>,
    library: &Library,
    shapes: &[Vec<usize>],
) -> PyResult<Few<Tensor<'py>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let allocate = |shape: &Vec<usize>| {
        if shape.is_empty() {
            return Ok(Tensor::Number(0.0));
        }
        match EMPTY
            .import(py, "numpy", "empty")?
            .call1((PyTuple::new(py, shape)?,))
        {
            Ok(array) => Ok(Tensor::Array(array.cast_into::<PyArrayDyn<f64>>()?)),
            Err(error) if error.is_instance_of::<PyMemoryError>(py) => Err(errors::of_program(
                py,
                toyc::hosted::no_room_for(shape),
                library.source(),
            )),
            Err(error) => Err(error),
        }
    };
    shapes.iter().map(allocate).collect()
}

/// A value of this form, from as many of the tensors as it has.
pub(crate) fn assemble<'py>(
    py: Python<'py>,
    program: &Program,
    form: &Form,
    tensors: &mut impl Iterator<Item = Tensor<'py>>,
) -> PyResult<Bound<'py, PyAny>> {
    let index = match form {
        Form::Tensor | Form::Any => {
            return Ok(match tensors.next().expect("there is one for each shape") {
                Tensor::Number(number) => PyFloat::new(py, number).into_any(),
                Tensor::Array(array) => array.into_any(),
            });
        }
        Form::Struct(index) => *index,
        Form::Literal(fields) => {
            let mut fitting = (0..program.structs.len())
                .filter(|&index| fits(program, form, &Form::Struct(index)));
            if let (Some(index), None) = (fitting.next(), fitting.next()) {
                index
            } else {
                let values = fields
                    .iter()
                    .map(|field| assemble(py, program, field, tensors));
                return Ok(PyTuple::new(py, values.collect::<PyResult<Vec<_>>>()?)?.into_any());
            }
        }
    };
    let dictionary = PyDict::new(py);
    for field in &program.structs[index].fields {
        dictionary.set_item(
            &field.name,
            assemble(py, program, &Form::of(field), tensors)?,
        )?;
    }
    Ok(dictionary.into_any())
}

/// Whether a value could be given to a variable or field of the declared form. A literal, `{a, b}`, has no names for
/// its fields but those of a struct that it fits.
fn fits(program: &Program, value: &Form, declared: &Form) -> bool {
    let (Form::Literal(values), &Form::Struct(index)) = (value, declared) else {
        return value == declared;
    };
    let fields = &program.structs[index].fields;
    let mut pairs = values.iter().zip(fields);
    values.len() == fields.len()
        && pairs.all(|(value, field)| fits(program, value, &Form::of(field)))
}
