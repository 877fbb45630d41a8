//! Loops, branches and functions that take and give tensors.

use super::types::{Tensor, list, typed, types_of};
use super::writer::Writer;

const DEEPEST: usize = 3;
/// What a loop or a function takes may be this large, so that it need not always be brought down.
const ROOMY: u64 = 1 << 11;

#[derive(Clone)]
pub(super) struct Callee {
    name: String,
    parameters: Vec<Tensor>,
    results: Vec<Tensor>,
}

impl Writer {
    /// A few tensors, often of one type so that they can change places, and perhaps one twice.
    fn several(&mut self) -> Vec<Tensor> {
        let mut tensors = vec![self.any()];
        for _ in 0..self.random.usize(..3) {
            let ty = tensors[0].ty.clone();
            tensors.push(if self.one_in(3) {
                self.any()
            } else {
                self.of_type(&ty)
            });
        }
        tensors
    }

    /// New names, with room to grow, for tensors like these.
    fn like(&mut self, tensors: &[Tensor]) -> Vec<Tensor> {
        let like = |tensor: &Tensor| self.declare(&tensor.ty, tensor.bound.max(ROOMY));
        tensors.iter().map(like).collect()
    }

    /// A few steps, and then a tensor to stand in for each of `old`, within the bound of `new`.
    fn round(&mut self, old: &[Tensor], new: &[Tensor]) -> Vec<Tensor> {
        let first = self.scope.tensors.len();
        self.nesting += 1;
        let count = self.random.usize(..=DEEPEST - self.nesting);
        self.steps(count);
        let mut next = Vec::new();
        for (own, new) in old.iter().zip(new) {
            let peers: Vec<_> = old.iter().filter(|it| it.ty == own.ty).cloned().collect();
            let peer = self.pick(&peers);
            let tensor = match self.random.usize(..10) {
                0 => own.clone(),
                1 | 2 => peer,
                3 => self.update(&peer),
                4 => self.of_type(&own.ty),
                5 | 6 if own.ty.rank() > 0 => self.replace_slice(own),
                7 => self.replace_element(own),
                _ => self.update(own),
            };
            next.push(self.within(tensor, new.bound));
        }
        self.show_leaves(first);
        self.nesting -= 1;
        next
    }

    fn trip_count(&mut self) -> String {
        if self.one_in(4) {
            return self.unknown_index(5);
        }
        let count = self.pick(&[0, 1, 2, 2, 3, 3, 4, 5]);
        self.index(count)
    }

    pub(super) fn for_loop(&mut self) {
        if self.nesting == DEEPEST {
            return self.map();
        }
        let starts = self.several();
        let (carried, results) = (self.like(&starts), self.like(&starts));
        let (from, step) = (self.pick(&[0, 0, 0, 1]), self.pick(&[1, 1, 1, 2]));
        let (from, to, step) = (self.index(from), self.trip_count(), self.index(step));
        let counter = self.name("%i");
        let pairs = list(
            carried
                .iter()
                .zip(&starts)
                .map(|(a, b)| format!("{a} = {b}")),
        );
        self.line(format!(
            "{} = scf.for {counter} = {from} to {to} step {step} iter_args({pairs}) -> ({}) {{",
            list(&results),
            types_of(&results)
        ));
        self.region(|w| {
            w.scope.counters.push(counter);
            w.scope.tensors.extend(carried.iter().cloned());
            let next = w.round(&carried, &carried);
            w.line(format!("scf.yield {}", typed(&next)));
        });
        self.line("}");
        self.scope.tensors.extend(results);
    }

    pub(super) fn while_loop(&mut self) {
        if self.nesting == DEEPEST {
            return self.map();
        }
        let starts = self.several();
        let [before, after, results] = [(); 3].map(|()| self.like(&starts));
        let (zero, one, count) = (self.index(0), self.index(1), self.trip_count());
        let [tested, counter, last] = [(); 3].map(|()| self.name("%i"));
        let pairs = list(
            before
                .iter()
                .zip(&starts)
                .map(|(a, b)| format!("{a} = {b}")),
        );
        let types = format!("index, {}", types_of(&starts));
        self.line(format!(
            "{last}, {} = scf.while ({tested} = {zero}, {pairs}) : ({types}) -> ({types}) {{",
            list(&results)
        ));
        self.region(|w| {
            w.scope.tensors.extend(before.iter().cloned());
            let handed = match w.one_in(3) {
                true => w.round(&before, &after),
                false => before.clone(),
            };
            let goes_on = w.value(format!("arith.cmpi ult, {tested}, {count} : index"));
            w.line(format!(
                "scf.condition({goes_on}) {tested}, {} : {types}",
                list(handed)
            ));
        });
        self.line("} do {");
        let declared = list(after.iter().map(|it| format!("{it}: {}", it.ty)));
        self.line(format!("^bb0({counter}: index, {declared}):"));
        self.region(|w| {
            w.scope.counters.push(counter.clone());
            w.scope.tensors.extend(after.iter().cloned());
            let next = list(w.round(&after, &before));
            let counter = w.value(format!("arith.addi {counter}, {one} : index"));
            w.line(format!("scf.yield {counter}, {next} : {types}"));
        });
        self.line("}");
        self.scope.tensors.extend(results);
    }

    pub(super) fn branch(&mut self) {
        if self.nesting == DEEPEST {
            return self.map();
        }
        let old = self.several();
        let results = self.like(&old);
        let (coin, zero) = (self.unknown_index(2), self.index(0));
        let condition = self.value(format!("arith.cmpi eq, {coin}, {zero} : index"));
        let types = types_of(&results);
        self.line(format!(
            "{} = scf.if {condition} -> ({types}) {{",
            list(&results)
        ));
        for end in ["} else {", "}"] {
            self.region(|w| {
                let next = w.round(&old, &results);
                w.line(format!("scf.yield {}", typed(&next)));
            });
            self.line(end);
        }
        self.scope.tensors.extend(results);
    }

    pub(super) fn call(&mut self) {
        let earlier = self.callees.clone();
        let callee = if self.nesting == DEEPEST {
            return self.map();
        } else if earlier.is_empty() || self.random.bool() {
            self.define()
        } else {
            self.pick(&earlier)
        };
        let mut arguments = Vec::new();
        for parameter in &callee.parameters {
            let argument = self.of_type(&parameter.ty);
            arguments.push(self.within(argument, parameter.bound));
        }
        let results = self.like(&callee.results);
        self.line(format!(
            "{} = func.call {}({}) : ({}) -> ({})",
            list(&results),
            callee.name,
            list(&arguments),
            types_of(&arguments),
            types_of(&results)
        ));
        self.scope.tensors.extend(results);
    }

    fn define(&mut self) -> Callee {
        let models = self.several();
        let parameters = self.like(&models);
        let (results, body) = self.body(|w| {
            w.scope.tensors.extend(parameters.iter().cloned());
            let mut results = w.round(&parameters, &parameters);
            if w.random.bool() {
                results.push(w.any());
            }
            w.random.shuffle(&mut results);
            results.truncate(w.random.usize(1..=4));
            w.line(format!("func.return {}", typed(&results)));
            results
        });
        let name = self.name("@f");
        let visibility = if self.one_in(5) { "" } else { "private " };
        let declared = list(parameters.iter().map(|it| format!("{it}: {}", it.ty)));
        let heading = format!(
            "func.func {visibility}{name}({declared}) -> ({})",
            types_of(&results)
        );
        self.add_function(&heading, &body);
        let callee = Callee {
            name,
            parameters,
            results,
        };
        self.callees.push(callee.clone());
        callee
    }
}
