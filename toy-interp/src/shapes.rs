//! The dry run, in which a tensor is only its shape.
//!
//! Shapes do not depend on numbers, and an assignment keeps a variable's shape. So one round of
//! each loop is enough, and so is one run of a function for each list of argument shapes.

use std::collections::HashMap;
use std::rc::Rc;

use toy_ast::limits::MAX_SPECIALIZATIONS;
use toy_ast::program::{Linkage, Tensor, Type};
use toy_ast::{Builtin, Code, Diagnostic, Program, ShapeError, Span};

use crate::eval::{Domain, Evaluator, Outcome, Value};
use crate::{Error, Options, npy};

type Shape = Rc<[usize]>;

/// The result of one function for each list of arguments.
type Results = HashMap<Vec<Value<Shape>>, Option<Value<Shape>>>;

/// The shape of each file that is loaded with no declared shape, by path.
pub(crate) type FileShapes = HashMap<String, Vec<usize>>;

/// Checks the shapes in all that `main` and the exports reach, and that `main` reaches no C.
pub(crate) fn dry_run(
    program: &Program,
    options: &Options,
    main: usize,
) -> Result<FileShapes, Error> {
    let mut evaluator = Evaluator::new(program, options, Shapes::default());
    evaluator.run(main, Vec::new())?;
    let extern_call = evaluator.domain.first_extern_call;

    for (index, function) in program.functions.iter().enumerate() {
        if function.linkage == Linkage::Export {
            let arguments = function.params().iter().map(|param| match &param.ty {
                Type::Shape(shape) => tensor(shape),
                Type::Any | Type::Struct(_) => {
                    unreachable!("every parameter of an export has a shape")
                }
            });
            evaluator.run(index, arguments.collect())?;
        }
    }

    let Some((function, span)) = extern_call else {
        return Ok(evaluator.domain.file_shapes);
    };
    let title = format!(
        "the interpreter cannot call the C function `{}`",
        program.functions[function].name
    );
    Err(Diagnostic::error(Code::InterpreterCannotCallC, title)
        .with_label(span, "this function is `extern`")
        .with_help("run the program with `-emit=jit`, or build it with `-emit=exe`")
        .into())
}

fn tensor(shape: &[usize]) -> Value<Shape> {
    Value::Tensor(shape.into())
}

#[derive(Default)]
struct Shapes {
    results: HashMap<usize, Results>,
    file_shapes: FileShapes,
    first_extern_call: Option<(usize, Span)>,
}

impl Domain for Shapes {
    type Tensor = Shape;

    fn shape(tensor: &Shape) -> &[usize] {
        tensor
    }

    fn constant(tensor: &Tensor) -> Shape {
        tensor.shape.as_slice().into()
    }

    fn rounds(_: usize) -> usize {
        1
    }

    fn reshape(_: Shape, shape: &[usize], _: Span) -> Result<Shape, Error> {
        Ok(shape.into())
    }

    fn file_shape(&mut self, path: &str, span: Span) -> Result<Vec<usize>, Error> {
        if !self.file_shapes.contains_key(path) {
            self.file_shapes
                .insert(path.into(), npy::shape(path, span)?);
        }
        Ok(self.file_shapes[path].clone())
    }

    fn apply(
        &mut self,
        builtin: &Builtin,
        _: &[Shape],
        shape: &[usize],
        _: Span,
    ) -> Outcome<Shape> {
        Ok(builtin.returns_value().then(|| tensor(shape)))
    }

    fn call(
        evaluator: &mut Evaluator<Self>,
        function: usize,
        arguments: Vec<Value<Shape>>,
        span: Span,
    ) -> Outcome<Shape> {
        let callee = &evaluator.program.functions[function];
        if callee.linkage == Linkage::Extern {
            evaluator
                .domain
                .first_extern_call
                .get_or_insert((function, span));
            return Ok(callee.result_shape.as_deref().map(tensor));
        }
        let known = evaluator.domain.results.entry(function).or_default();
        if let Some(result) = known.get(&arguments) {
            return Ok(result.clone());
        }
        if known.len() == MAX_SPECIALIZATIONS {
            let function = callee.name.clone();
            return Err(evaluator.fail(ShapeError::TooManySpecializations { function }, span, &[]));
        }
        let result = evaluator.run(function, arguments.clone())?;
        evaluator
            .domain
            .results
            .entry(function)
            .or_default()
            .insert(arguments, result.clone());
        Ok(result)
    }
}
