//! Lets equal nests share one function.
//!
//! A program of 100,000 statements has only a few different nests. Past the first few dozen, each becomes a
//! function that is called wherever it is needed, so that the work for the passes that follow, and for
//! LLVM, grows by a call for each statement and not by a nest. Constants are passed as arguments, so nests
//! that differ only in those are equal.

use super::{Bindings, Constants, Input, Member, Method, Nest};
use crate::structured::Structured;
use melior::ir::{AttributeLike, TypeLike};
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, arith,
    func::{self, Func},
    types_of,
};
use toy_mlir::{AttributeExt, Builder, Location, TypeExt, Value, linear::Linear};

/// A nest with more constants than this is unlikely to be met again, and keeps them.
const MOST_PASSED_NUMBERS: usize = 16;

/// All that decides a nest's code, as numbers.
#[derive(Default, PartialEq, Eq, Hash)]
struct Fingerprint(Vec<usize>);

impl Fingerprint {
    fn list(&mut self, numbers: impl IntoIterator<Item = usize>) {
        let start = self.0.len();
        self.0.extend(numbers);
        self.0.push(self.0.len() - start);
    }

    fn linear(&mut self, linear: &Linear) {
        self.list(
            linear
                .terms()
                .flat_map(|(dim, factor)| [dim, factor as usize]),
        );
        self.0.push(linear.constant() as usize);
    }

    fn payload(&mut self, structured: &Structured<'_>) {
        let arguments = structured.operands.iter().map(|operand| operand.argument);
        let captures = structured.captures.iter().map(|&(name, _)| name);
        let results = structured.payload.iter().flat_map(|op| op.results());
        let numbers: FxHashMap<_, _> = arguments.chain(captures).chain(results).zip(0..).collect();
        for op in &structured.payload {
            self.list(op.kind());
            self.list(op.operands().map(|operand| numbers[&operand]));
        }
        self.list(structured.reduced_extents());
        self.0
            .extend([numbers[&structured.yielded], structured.payload.len()]);
    }
}

struct Outlined<'c> {
    function: Func<'c>,
    /// Whether its code still has the locations of the one expression that it stands for.
    is_located: bool,
}

impl<'c> Outlined<'c> {
    /// Its calls say where it is used. The outer loop keeps the first such place, for remarks.
    fn forget_locations(&mut self, unknown: Location<'c>) {
        for op in self.function.0.descendants() {
            if !Mark::Nest.is_on(op) {
                op.set_location(unknown);
            }
        }
        self.is_located = false;
    }
}

pub(crate) struct Outliner<'c> {
    functions: FxHashMap<Fingerprint, Outlined<'c>>,
    /// For a debugger, which should meet a statement's line once, at the call.
    hides_locations: bool,
}

impl<'c> Outliner<'c> {
    pub(crate) fn new(hides_locations: bool) -> Self {
        Self {
            functions: FxHashMap::default(),
            hides_locations,
        }
    }

    /// Calls the function that holds the nest, and defines it if it is the first.
    pub(crate) fn call(
        &mut self,
        b: Builder<'c>,
        nest: &Nest<'c, '_>,
        mut bindings: Bindings<'c>,
        constants: &mut Constants<'c>,
        symbols: &mut Symbols,
    ) {
        if !nest.has_loops() && nest.members.len() == 1 {
            return nest.write(b, &bindings, constants, true);
        }
        let mut fingerprint = fingerprint(nest, &bindings);
        // Each constant is an argument of its own, even if it happens to equal another.
        let (mut arguments, mut positions) = (Vec::new(), Vec::new());
        let mut known = FxHashMap::default();
        for input in passed(nest, &mut bindings) {
            let mut add = |value| {
                arguments.push(value);
                arguments.len() - 1
            };
            positions.push(match input.get() {
                Input::Value(value) => *known.entry(value).or_insert_with(|| add(value)),
                Input::Number(number) => add(constants.get(b, number)),
            });
        }
        let types = types_of(&arguments);
        fingerprint.list(positions.iter().copied());
        fingerprint.list(types.iter().map(|ty| ty.key()));

        let is_located = !self.hides_locations;
        let share = |outlined: &mut Outlined<'c>| {
            if outlined.is_located {
                outlined.forget_locations(b.in_module().location());
            }
        };
        let Outlined { function, .. } = self
            .functions
            .entry(fingerprint)
            .and_modify(share)
            .or_insert_with(|| {
                let top = if is_located {
                    b.in_module().at(b.location())
                } else {
                    b.in_module()
                };
                let function = Func::new(top, &symbols.fresh("nest"), &types, &[]);
                let body = function.add_body();
                for (input, position) in passed(nest, &mut bindings).into_iter().zip(positions) {
                    input.set(body.argument(position));
                }
                nest.write(
                    top.end_of(body),
                    &bindings,
                    &mut Constants::new(body),
                    is_located,
                );
                func::return_values(top.end_of(body), &[]);
                Outlined {
                    function,
                    is_located,
                }
            });
        Mark::Borrows.set(b, function.call(b, &arguments));
    }
}

/// A place in the bindings that becomes an argument.
enum Slot<'c, 'a> {
    Buffer(&'a mut Value<'c>),
    Input(&'a mut Input<'c>),
}

impl<'c> Slot<'c, '_> {
    fn get(&self) -> Input<'c> {
        match self {
            Self::Buffer(buffer) => Input::Value(**buffer),
            Self::Input(input) => **input,
        }
    }

    fn set(self, value: Value<'c>) {
        match self {
            Self::Buffer(buffer) => *buffer = value,
            Self::Input(input) => *input = Input::Value(value),
        }
    }
}

/// Which constants are arguments. An `index` or an exponent stays in the code, whose speed depends on it.
fn passes<'c>(
    nest: &Nest<'c, '_>,
    bindings: &Bindings<'c>,
) -> impl Fn(&Input<'c>) -> bool + use<'c> {
    let inputs = bindings.inputs.iter().flatten();
    let has_power = |member: &Member<'_, '_>| matches!(member.method, Method::Compute(structured) if structured.payload.iter().any(|&op| arith::is_power(op)));
    let passes_numbers = inputs
        .filter(|input| matches!(input, Input::Number(_)))
        .count()
        <= MOST_PASSED_NUMBERS
        && !nest.members.iter().any(has_power);
    move |input| match input {
        Input::Value(_) => true,
        Input::Number(number) => passes_numbers && !number.r#type().is_index(),
    }
}

fn passed<'c, 'a>(nest: &Nest<'c, '_>, bindings: &'a mut Bindings<'c>) -> Vec<Slot<'c, 'a>> {
    let is_passed = passes(nest, bindings);
    let accesses = [&mut bindings.store].into_iter().chain(&mut bindings.loads);
    let inputs = bindings
        .inputs
        .iter_mut()
        .flatten()
        .filter(|input| is_passed(input));
    accesses
        .map(|access| Slot::Buffer(&mut access.buffer))
        .chain(inputs.map(Slot::Input))
        .collect()
}

fn fingerprint<'c>(nest: &Nest<'c, '_>, bindings: &Bindings<'c>) -> Fingerprint {
    let mut fingerprint = Fingerprint::default();
    fingerprint.list(nest.shape.iter().copied());
    for member in &nest.members {
        if let Method::Compute(structured) = member.method {
            fingerprint.payload(structured);
            if structured.uses_counters() {
                let counters = structured.counters(&member.element, &nest.extents_in(member.phase));
                counters
                    .iter()
                    .flatten()
                    .for_each(|counter| fingerprint.linear(&counter.offset));
            }
        }
        fingerprint.list(member.operands.iter().map(|operand| operand.0));
        fingerprint
            .0
            .extend([member.phase as usize, tag(&member.method)]);
    }
    for access in bindings.loads.iter().chain([&bindings.store]) {
        access
            .subscripts
            .iter()
            .for_each(|subscript| fingerprint.linear(subscript));
        fingerprint.0.push(access.subscripts.len());
    }
    let is_passed = passes(nest, bindings);
    fingerprint.list(bindings.inputs.iter().flatten().map(|input| match input {
        Input::Number(number) if !is_passed(input) => number.key(),
        Input::Number(_) | Input::Value(_) => 0,
    }));
    fingerprint
}

fn tag(method: &Method<'_, '_>) -> usize {
    match method {
        Method::Load(_) => 0,
        Method::Uniform(_) => 1,
        Method::Forward => 2,
        Method::Compute(_) => 3,
    }
}
