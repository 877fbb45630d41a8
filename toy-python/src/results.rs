//! Makes room for what a function returns, and puts that together as floats, arrays and dictionaries.

use std::ffi::c_int;

use numpy::{PY_ARRAY_API, PyArrayDescrMethods, PyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyTuple};
use toy_ast::entry::Form;
use toyc::hosted::Library;

use crate::arguments::{Few, Tensor};
use crate::errors;
use crate::structs::{Struct, fits};

/// A tensor for each shape, whose elements are still to be written.
pub(crate) fn allocate<'py>(
    py: Python<'py>,
    library: &Library,
    shapes: &[Vec<usize>],
) -> PyResult<Few<Tensor<'py>>> {
    let mut tensors = Few::new();
    for shape in shapes {
        tensors.push(if shape.is_empty() {
            Tensor::Number(0.0)
        } else {
            let no_room =
                |_| errors::of_program(py, toyc::hosted::no_room_for(shape), library.source());
            Tensor::Array(empty(py, shape).map_err(no_room)?)
        });
    }
    Ok(tensors)
}

/// `numpy.empty`. The crate's own way to make an array panics if there is no memory.
#[allow(unsafe_code)]
fn empty<'py>(py: Python<'py>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<f64>>> {
    let (rank, sizes) = (shape.len() as c_int, shape.as_ptr().cast_mut().cast());
    // SAFETY: NumPy only reads the sizes, which fit 63 bits. It takes the type, and gives a new array of it or null.
    unsafe {
        let array = PY_ARRAY_API.PyArray_Empty(
            py,
            rank,
            sizes,
            numpy::dtype::<f64>(py).into_dtype_ptr(),
            0,
        );
        Ok(Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked())
    }
}

/// A value of this form, from as many of the tensors as it has.
pub(crate) fn assemble<'py>(
    py: Python<'py>,
    structs: &[Struct],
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
        // `{a, b}` has no names for its fields but those of a struct that it fits.
        Form::Literal(fields) => {
            let mut fitting =
                (0..structs.len()).filter(|&index| fits(structs, form, &Form::Struct(index)));
            if let (Some(index), None) = (fitting.next(), fitting.next()) {
                index
            } else {
                let values = fields
                    .iter()
                    .map(|field| assemble(py, structs, field, tensors));
                return Ok(PyTuple::new(py, values.collect::<PyResult<Vec<_>>>()?)?.into_any());
            }
        }
    };
    let dictionary = PyDict::new(py);
    for field in &structs[index].fields {
        dictionary.set_item(&field.key, assemble(py, structs, &field.form, tensors)?)?;
    }
    Ok(dictionary.into_any())
}
