//! Keeps LLVM's time in proportion to the length of the program.

use crate::{ffi, module::add_attribute};
use inkwell::{
    attributes::{Attribute, AttributeLoc},
    basic_block::BasicBlock,
    context::Context,
    values::{
        AnyValue, BasicValue, BasicValueEnum, CallSiteValue, FloatValue, FunctionValue,
        InstructionOpcode, InstructionValue,
    },
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;
use toy_emit::{func::PACKED, with_stack};

/// The parameters of a function that is called in the usual way. A wider call takes LLVM over a second.
pub const MOST_PARAMETERS: usize = 4000;

/// The optimiser takes more than linear time, so a function with more instructions or calls than
/// this is left as it is. Such a function is a list of calls; the loops are in its callees.
const MOST_INSTRUCTIONS: usize = 20_000;
const MOST_CALLS: usize = 300;
/// A long function with vectors is a loop of many fused nests, which would be very slow if it were left.
const MOST_VECTOR_INSTRUCTIONS: usize = 80_000;
/// A function that is called from more places than this is not copied into each.
const MOST_CALLERS: usize = 8;
/// A function with more loops than this, with those of the callees that it may take in, is not
/// inlined. A chain of calls would otherwise become one nest, whose cost is quadratic in its depth.
const MOST_LOOPS: usize = 8;
/// A module with more instructions than this should not grow by unrolling.
const MOST_UNROLLED: usize = 6_000;

pub(crate) fn instructions(
    function: FunctionValue<'_>,
) -> impl Iterator<Item = InstructionValue<'_>> {
    function
        .get_basic_block_iter()
        .flat_map(|block| block.get_instructions())
}

pub(crate) fn callee(call: InstructionValue<'_>) -> Option<FunctionValue<'_>> {
    CallSiteValue::try_from(call).ok()?.get_called_fn_value()
}

fn has_attribute(function: FunctionValue<'_>, name: &str) -> bool {
    let kind = Attribute::get_named_enum_kind_id(name);
    function
        .get_enum_attribute(AttributeLoc::Function, kind)
        .is_some()
}

/// The number of branches that go back, which in generated code is the number of loops.
fn own_loops(function: FunctionValue<'_>) -> usize {
    let mut passed = FxHashSet::default();
    let mut loops = 0;
    for block in function.get_basic_block_iter() {
        passed.insert(block);
        let operands = block
            .get_terminator()
            .into_iter()
            .flat_map(|end| end.get_operands());
        let targets = operands.filter_map(|operand| operand?.block());
        loops += targets.filter(|target| passed.contains(target)).count();
    }
    loops
}

/// Counts the loops that each function would have if LLVM inlined all that it may.
#[derive(Default)]
struct InlinedLoops<'l>(FxHashMap<FunctionValue<'l>, usize>);

impl<'l> InlinedLoops<'l> {
    fn count(&mut self, function: FunctionValue<'l>) -> usize {
        if let Some(&known) = self.0.get(&function) {
            return known;
        }
        // A recursive call finds this, and is not inlined.
        self.0.insert(function, 0);
        let callees = instructions(function).filter_map(callee);
        let counts = callees.map(|callee| with_stack(|| self.count(callee)));
        let count =
            own_loops(function) + counts.filter(|&count| count <= MOST_LOOPS).sum::<usize>();
        self.0.insert(function, count);
        count
    }
}

/// The instructions of a module, with only one of a function's versions. Each is then optimised as it would be alone.
fn length_for_one_processor(functions: &[FunctionValue<'_>]) -> usize {
    let mut lengths = FxHashMap::<_, usize>::default();
    for &function in functions {
        let processor = function.get_string_attribute(AttributeLoc::Function, "target-cpu");
        let processor = processor.map(|name| name.get_string_value().to_owned());
        *lengths.entry(processor).or_default() += instructions(function).count();
    }
    lengths.into_values().max().unwrap_or(0)
}

/// Marks the functions that the optimiser should not spend time on. Returns whether the module is long.
pub(crate) fn limit<'l>(
    context: &Context,
    functions: impl Iterator<Item = FunctionValue<'l>>,
) -> bool {
    let functions: Vec<_> = functions.collect();
    let total = length_for_one_processor(&functions);
    let mut loops = InlinedLoops::default();
    for function in functions {
        let length = instructions(function).count();
        let calls = instructions(function)
            .filter_map(callee)
            .filter(|callee| callee.get_intrinsic_id() == 0)
            .count();
        let callers = iter::successors(function.as_global_value().get_first_use(), |usage| {
            usage.get_next_use()
        })
        .count();
        // A long nest that was not worth vectors has few rounds, and takes longer to optimise than to run.
        let is_scalar =
            || instructions(function).all(|instruction| !instruction.get_type().is_vector_type());
        let is_slight = total > MOST_INSTRUCTIONS
            && length > MOST_INSTRUCTIONS / 10
            && function.get_name().to_bytes().starts_with(b"toy.nest")
            && is_scalar();
        let is_long = length > MOST_INSTRUCTIONS && is_scalar()
            || length > MOST_VECTOR_INSTRUCTIONS
            || calls > MOST_CALLS
            || is_slight;
        let is_forced = has_attribute(function, "alwaysinline");
        if !is_forced && (is_long || callers > MOST_CALLERS || loops.count(function) > MOST_LOOPS) {
            add_attribute(context, function, AttributeLoc::Function, "noinline");
        }
        if !is_forced && is_long {
            add_attribute(context, function, AttributeLoc::Function, "optnone");
        }
    }
    total > MOST_UNROLLED
}

/// Whether no instruction can run more than a few times: there is no loop, and only `main` calls the
/// module's other functions. Good machine code would then take longer to make than it could save.
pub(crate) fn runs_once<'l>(mut functions: impl Iterator<Item = FunctionValue<'l>>) -> bool {
    functions.all(|function| {
        let is_main = function.get_name() == c"main";
        let mut callees = instructions(function).filter_map(callee);
        own_loops(function) == 0
            && callees
                .all(|callee| callee.count_basic_blocks() == 0 || (is_main && callee != function))
    })
}

/// Whether only the quick code generator can compile the calls of this function in good time.
pub(crate) fn is_too_wide(function: FunctionValue<'_>) -> bool {
    function.count_params() as usize > MOST_PARAMETERS
        || function
            .get_string_attribute(AttributeLoc::Function, PACKED)
            .is_some()
}

/// Takes away the things on which the code generator spends quadratic time. Only toyc's own code
/// `may_outline`: another's may depend on its stack frame, as `setjmp` does.
pub(crate) fn prepare_for_code_generation(function: FunctionValue<'_>, may_outline: bool) {
    store_constants_as_bits(function);
    split_long_blocks(function, may_outline);
}

/// Each float constant is looked for among all of the function's earlier ones. Integers are not.
fn store_constants_as_bits(function: FunctionValue<'_>) {
    const MOST_CONSTANTS: usize = 1000;
    let context = function.get_type().get_context();
    let constant = |store: InstructionValue<'_>| {
        let value = FloatValue::try_from(store.get_operand(0)?.value()?).ok()?;
        let (constant, _) = value.get_constant()?;
        (value.get_type() == context.f64_type()).then_some(constant)
    };
    let stores = instructions(function)
        .filter(|instruction| instruction.get_opcode() == InstructionOpcode::Store);
    let stores: Vec<_> = stores
        .filter_map(|store| Some((store, constant(store)?)))
        .collect();
    if stores.len() > MOST_CONSTANTS {
        for (store, value) in stores {
            store.set_operand(0, context.i64_type().const_int(value.to_bits(), false));
        }
    }
}

/// LLVM's register allocator takes time quadratic in the number of calls in a block. With `-opt` that
/// holds for a whole function, so there the pieces between two cuts become functions of their own.
#[allow(unsafe_code)]
fn split_long_blocks(function: FunctionValue<'_>, may_outline: bool) {
    let mut pieces = Vec::new();
    for block in function.get_basic_blocks() {
        // What follows the last `alloca` may move; one outside the entry block would not be static.
        let backwards = iter::successors(block.get_last_instruction(), |instruction| {
            instruction.get_previous_instruction()
        });
        let movable = backwards
            .take_while(|instruction| instruction.get_opcode() != InstructionOpcode::Alloca);
        let calls: Vec<_> = movable
            .filter(|instruction| instruction.get_opcode() == InstructionOpcode::Call)
            .collect();
        let cuts: Vec<_> = calls.into_iter().step_by(MOST_CALLS).skip(1).collect();
        for &call in &cuts {
            // SAFETY: a call is no `phi`, and every block of a verified function has a terminator.
            unsafe { ffi::split_block_before(call) }
        }
        pieces.extend(cuts.iter().skip(1).filter_map(|cut| cut.get_parent()));
    }
    if may_outline && has_attribute(function, "optnone") {
        copy_shared_values(function, &pieces);
        // SAFETY: each cut has started a block of its own in this function.
        unsafe { ffi::outline(function, &pieces) }
    }
}

/// To outline a piece, LLVM goes through all the uses of each value that the piece uses. So each piece gets
/// its own copy of the parameters and the buffers that are used throughout.
fn copy_shared_values<'l>(function: FunctionValue<'l>, pieces: &[BasicBlock<'l>]) {
    let Some(entry) = function
        .get_first_basic_block()
        .filter(|_| !pieces.is_empty())
    else {
        return;
    };
    let context = function.get_type().get_context();
    let (builder, yes) = (
        context.create_builder(),
        context.bool_type().const_all_ones(),
    );
    builder.position_before(&entry.get_terminator().expect("the function is verified"));
    let is_shared = |value: BasicValueEnum<'l>| {
        let mut uses = iter::successors(value.get_first_use(), |usage| usage.get_next_use());
        uses.nth(MOST_CALLS).is_some()
    };
    let defined = entry
        .get_instructions()
        .filter_map(|instruction| instruction.as_any_value_enum().try_into().ok());
    let shared: FxHashSet<_> = function
        .get_param_iter()
        .chain(defined)
        .filter(|&value| is_shared(value))
        .collect();

    for piece in pieces {
        let mut copies = FxHashMap::default();
        for instruction in piece.get_instructions() {
            for (index, operand) in (0..).zip(instruction.get_operands()) {
                if let Some(value) = operand
                    .and_then(|operand| operand.value())
                    .filter(|value| shared.contains(value))
                {
                    let copy = copies.entry(value).or_insert_with(|| {
                        builder
                            .build_select(yes, value, value, "")
                            .expect("the builder has a place")
                    });
                    instruction.set_operand(index, *copy);
                }
            }
        }
    }
}
