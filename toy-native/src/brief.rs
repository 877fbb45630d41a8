//! Recognises a program that is over in less time than LLVM would take to optimise it. The JIT then does not try.

use crate::effort::{callee, instructions};
use inkwell::{
    IntPredicate,
    basic_block::BasicBlock,
    module::Module,
    values::{FunctionValue, InstructionValue},
};
use rustc_hash::FxHashMap;
use toy_emit::with_stack;

/// So many instructions take about a tenth of a millisecond without optimisation.
const MOST_STEPS: u64 = 100_000;

/// Whether `main` surely ends within a few steps. Vectors and threads are used only where there is much to do.
pub(crate) fn is_brief(module: &Module<'_>) -> bool {
    let mut all = module.get_functions().flat_map(instructions);
    !all.any(|instruction| instruction.get_type().is_vector_type())
        && module.get_function(toy_runtime::PARALLEL).is_none()
        && module
            .get_function("main")
            .and_then(|main| Steps::default().of(main))
            .is_some()
}

/// The most instructions that a call of each function runs, with its callees, or `None` if that may be too many.
#[derive(Default)]
struct Steps<'l>(FxHashMap<FunctionValue<'l>, Option<u64>>);

impl<'l> Steps<'l> {
    fn of(&mut self, function: FunctionValue<'l>) -> Option<u64> {
        if let Some(&known) = self.0.get(&function) {
            return known;
        }
        // A recursive call finds this.
        self.0.insert(function, None);
        let steps = with_stack(|| self.count(function));
        self.0.insert(function, steps);
        steps
    }

    /// A loop's blocks lie together, from its header to the last one that branches back there.
    fn count(&mut self, function: FunctionValue<'l>) -> Option<u64> {
        // The steps so far, and their number on reaching each block.
        let (mut steps, mut before) = (0u64, FxHashMap::default());
        for block in function.get_basic_block_iter() {
            before.insert(block, steps);
            for instruction in block.get_instructions() {
                steps += 1 + callee(instruction).map_or(Some(0), |callee| self.of(callee))?;
            }
            let operands = block.get_terminator()?.get_operands();
            for target in operands.filter_map(|operand| operand?.block()) {
                if let Some(start) = before.get(&target) {
                    steps =
                        steps.saturating_add((steps - start).saturating_mul(trip_count(target)?));
                }
            }
            if steps > MOST_STEPS {
                return None;
            }
        }
        Some(steps)
    }
}

/// The constant that a loop's header compares its counter with, as a lowered `scf.for` does. toyc's own loops count
/// from 0, whatever the `range`.
fn trip_count(header: BasicBlock<'_>) -> Option<u64> {
    let test: InstructionValue<'_> = header.get_terminator()?.get_previous_instruction()?;
    if test.get_icmp_predicate()? != IntPredicate::SLT {
        return None;
    }
    let bound = test.get_operand(1)?.value()?;
    bound
        .is_int_value()
        .then(|| bound.into_int_value())?
        .get_zero_extended_constant()
}
