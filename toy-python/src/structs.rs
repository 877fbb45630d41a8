//! A program's structs, as dictionaries.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};
use toy_ast::checked::Program;
use toy_ast::entry::Form;

use crate::arguments::Few;

pub(crate) struct Struct {
    pub(crate) name: String,
    pub(crate) fields: Vec<Field>,
}

pub(crate) struct Field {
    pub(crate) name: String,
    /// The same for Python, which is slow to make at each call.
    pub(crate) key: Py<PyString>,
    pub(crate) form: Form,
}

/// In the program's order.
pub(crate) fn of(py: Python<'_>, program: &Program) -> Vec<Struct> {
    let convert = |definition: &toy_ast::checked::Struct| {
        let fields = definition.fields.iter().map(|field| Field {
            name: field.name.clone(),
            key: PyString::intern(py, &field.name).unbind(),
            form: Form::of(field),
        });
        Struct {
            name: definition.name.clone(),
            fields: fields.collect(),
        }
    };
    program.structs.iter().map(convert).collect()
}

impl Struct {
    /// The value of each field, if the dictionary has those and no others.
    pub(crate) fn values_in<'py>(
        &self,
        mapping: &Bound<'py, PyMapping>,
    ) -> PyResult<Option<Few<Bound<'py, PyAny>>>> {
        if mapping.len()? != self.fields.len() {
            return Ok(None);
        }
        let mut values = Few::new();
        for Field { key, .. } in &self.fields {
            let value = match mapping.cast_exact::<PyDict>() {
                Ok(dictionary) => dictionary.get_item(key)?,
                Err(_) if mapping.contains(key)? => Some(mapping.get_item(key)?),
                Err(_) => None,
            };
            let Some(value) = value else {
                return Ok(None);
            };
            values.push(value);
        }
        Ok(Some(values))
    }

    /// `['slope', 'offset']`
    pub(crate) fn keys(&self) -> String {
        let keys: Vec<_> = self
            .fields
            .iter()
            .map(|field| format!("'{}'", field.name))
            .collect();
        format!("[{}]", keys.join(", "))
    }
}

/// Whether a value could be given to a variable or field of the declared form.
pub(crate) fn fits(structs: &[Struct], value: &Form, declared: &Form) -> bool {
    let (Form::Literal(values), &Form::Struct(index)) = (value, declared) else {
        return value == declared;
    };
    let fields = &structs[index].fields;
    let mut pairs = values.iter().zip(fields);
    values.len() == fields.len() && pairs.all(|(value, field)| fits(structs, value, &field.form))
}
