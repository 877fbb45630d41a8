//! Handing a [`Conversion`] to MLIR's driver, and answering its calls.

use super::{Conversion, Legality, Rewrite, Rewriter};
use crate::{
    Builder, Failure, Ir, Message, Op, PassError, Type, Value, glue, greedy, hooks, ownership,
    parts, running,
};
use melior::ir::TypeLike;
use mlir_sys::*;
use std::{ffi::c_void, ptr};

type Data = *const c_void;
type Target = *mut c_void;
type Converter = *mut c_void;

unsafe extern "C" {
    fn toyConversionTargetCreate(context: MlirContext) -> Target;
    fn toyConversionTargetDestroy(target: Target);
    fn toyConversionTargetSetDialect(target: Target, name: MlirStringRef, is_legal: bool);
    fn toyConversionTargetSetOp(
        target: Target,
        context: MlirContext,
        name: MlirStringRef,
        is_legal: unsafe extern "C" fn(Data, MlirOperation) -> bool,
        data: Data,
    );
    fn toyTypeConverterCreate(
        convert: unsafe extern "C" fn(Data, MlirType) -> MlirType,
        materialize: unsafe extern "C" fn(
            Data,
            MlirRewriterBase,
            MlirValue,
            MlirType,
            MlirLocation,
        ) -> MlirValue,
        data: Data,
    ) -> Converter;
    fn toyTypeConverterDestroy(converter: Converter);
    fn toyPatternSetAddConversion(
        set: MlirRewritePatternSet,
        converter: Converter,
        root: MlirStringRef,
        rewrite: unsafe extern "C" fn(
            Data,
            MlirOperation,
            usize,
            *const MlirValue,
            MlirRewriterBase,
        ) -> bool,
        data: Data,
    );
    fn toyApplyConversion(
        root: MlirOperation,
        target: Target,
        set: MlirRewritePatternSet,
        is_full: bool,
    ) -> bool;
}

/// What the driver's calls need.
#[derive(Clone, Copy)]
struct Driver<'c, 'a> {
    ir: Ir<'c>,
    conversion: &'a Conversion,
}

/// The same for one pattern.
struct Entry<'c, 'a> {
    driver: Driver<'c, 'a>,
    rewrite: &'a Rewrite,
}

fn data<T>(item: &T) -> Data {
    ptr::from_ref(item).cast()
}

impl Conversion {
    /// # Safety
    /// The session must be used for nothing else.
    pub(crate) unsafe fn apply(&self, ir: Ir<'_>) -> Result<(), PassError> {
        if self.erases_unreachable {
            // SAFETY: the session has made no handle yet, but that of its root.
            unsafe { glue::toyEraseUnreachableBlocks(ir.root().0) };
        }
        ir.start_converting();
        let (context, driver) = (
            ir.context().to_raw(),
            Driver {
                ir,
                conversion: self,
            },
        );
        let entries: Vec<_> = (self.patterns.iter())
            .map(|(_, rewrite)| Entry { driver, rewrite })
            .collect();
        // SAFETY: each callback gets the data that it expects, which outlives all that is made here.
        let (converted, messages) = Message::capture(ir.context(), || unsafe {
            let target = toyConversionTargetCreate(context);
            for &(name, is_legal) in &self.target.dialects {
                toyConversionTargetSetDialect(target, glue::string_ref(name), is_legal);
            }
            for (name, rule) in &self.target.operations {
                toyConversionTargetSetOp(
                    target,
                    context,
                    glue::string_ref(name),
                    is_legal,
                    data(rule),
                );
            }
            let converter = toyTypeConverterCreate(convert_type, materialize, data(&driver));
            let set = mlirRewritePatternSetCreate(context);
            for ((root, _), entry) in self.patterns.iter().zip(&entries) {
                toyPatternSetAddConversion(
                    set,
                    converter,
                    glue::string_ref(root),
                    rewrite,
                    data(entry),
                );
            }
            let converted = toyApplyConversion(ir.root().0, target, set, self.is_full);
            mlirRewritePatternSetDestroy(set);
            toyTypeConverterDestroy(converter);
            toyConversionTargetDestroy(target);
            converted
        });
        if converted {
            Ok(())
        } else {
            Err(Failure::Mlir(messages).into())
        }
    }
}

// In each callback, the first argument must be what `apply` passed with it, and the rest must come from
// the driver. That frees nothing during a callback, and safe code can keep no handle beyond one.

unsafe extern "C" fn is_legal(rule: Data, op: MlirOperation) -> bool {
    // SAFETY: see above.
    let (rule, op) = unsafe { (*rule.cast::<Legality>(), Op::from_raw(op)) };
    hooks::guard(op, "the legality rule", || rule(op)).unwrap_or(false)
}

unsafe extern "C" fn convert_type(driver: Data, ty: MlirType) -> MlirType {
    // SAFETY: see above.
    let (driver, ty) = unsafe { (*driver.cast::<Driver<'_, '_>>(), Type::from_raw(ty)) };
    let root = driver.ir.root();
    let converted = running::attempt(root, format_args!("a type conversion"), || {
        let converted = driver.conversion.converter.convert(driver.ir.context(), ty);
        ownership::assert_same_context(vec![parts::of_type(converted)], root);
        Ok(converted.to_raw())
    });
    converted.unwrap_or(MlirType { ptr: ptr::null() })
}

unsafe extern "C" fn materialize(
    driver: Data,
    at: MlirRewriterBase,
    input: MlirValue,
    ty: MlirType,
    location: MlirLocation,
) -> MlirValue {
    // SAFETY: see above.
    let built = unsafe {
        let driver = *driver.cast::<Driver<'_, '_>>();
        hooks::build(at, location, "a materialisation", |b| {
            let (input, ty) = (Value::from_raw(input), Type::from_raw(ty));
            let value = driver.conversion.converter.materialization?(b, input, ty)?;
            ownership::assert_usable(value, driver.ir.root());
            assert!(value.ty() == ty, "it gives {} for {ty}", value.ty());
            Some(value.0)
        })
    };
    built.unwrap_or(MlirValue { ptr: ptr::null() })
}

unsafe extern "C" fn rewrite(
    entry: Data,
    op: MlirOperation,
    count: usize,
    operands: *const MlirValue,
    raw: MlirRewriterBase,
) -> bool {
    // SAFETY: see above.
    let (&Entry { driver, rewrite }, op, operands): (_, _, Vec<_>) = unsafe {
        let operands = glue::items(operands, count).map(|operand| Value::from_raw(operand));
        (
            &*entry.cast::<Entry<'_, '_>>(),
            Op::from_raw(op),
            operands.collect(),
        )
    };
    let root = driver.ir.root();
    let changed = running::attempt(root, format_args!("a pattern for `{}`", op.name()), || {
        let builder = Builder::new(driver.ir.context(), root, Some(raw));
        let rewriter = Rewriter {
            op,
            builder: builder.before(op).at(op.location()),
            converter: &driver.conversion.converter,
            raw,
        };
        let Some(values) = rewrite(op, &operands, rewriter) else {
            return Ok(false);
        };
        for &value in &values {
            ownership::assert_usable(value, root);
        }
        greedy::check_replacement(op, &values).map_err(|fault| format!("a pattern {fault}"))?;
        let values: Vec<_> = values.iter().map(|value| value.0).collect();
        // SAFETY: there is a usable value for each result. The driver erases the operation later.
        unsafe {
            mlirRewriterBaseReplaceOpWithValues(raw, op.0, values.len() as isize, values.as_ptr());
        }
        Ok(true)
    });
    changed == Some(true)
}
