//! What the statements that no nest takes in need of their operands: a sink for each, or the whole tensor in memory.

use super::{Plan, views::Need};
use crate::tensors::{
    boundary::returns_in_buffers,
    carried,
    statement::{Kind, Statement, is_tensor, tensor_uses},
};
use toy_emit::{scf::Control, types_of, with_stack};

impl<'c, 'a> Plan<'c, 'a> {
    pub(super) fn note_needs(&mut self, statement: &'a Statement<'c>) {
        let Statement { op, time, .. } = *statement;
        if self.is_foreign(statement) {
            for (user, index) in tensor_uses(op) {
                if self.is_exported(user.operand(index)) {
                    self.need_whole(user.operand(index), Need::Plain, time);
                }
            }
            return;
        }
        let tensors = || {
            op.operands()
                .enumerate()
                .filter(|&(_, operand)| is_tensor(operand))
        };
        match statement.kind {
            Kind::Control(control, ref bodies) => {
                let idle = carried::idle_places(op, control, |result| self.is_read(result));
                self.idle.extend(idle.into_iter().map(|place| (op, place)));
                if control == Control::If {
                    self.note_branches(statement, bodies);
                }
                bodies
                    .iter()
                    .rev()
                    .for_each(|body| with_stack(|| self.body(body)));
                for (index, _) in self.carried(op, op.operands()) {
                    self.add_destination(statement, index);
                }
            }
            Kind::Yield => {
                for (index, _) in self.carried(statement.block.owner(), op.operands()) {
                    self.add_sink(statement, index);
                }
            }
            Kind::Insert(_) => self.add_destination(statement, 1),
            Kind::InsertSlice(_) => {
                self.add_sink(statement, 0);
                self.add_destination(statement, 1);
            }
            Kind::Return if returns_in_buffers(&types_of(&op.operands().collect::<Vec<_>>())) => {
                tensors().for_each(|(index, _)| self.add_sink(statement, index));
            }
            Kind::Call(callee) => {
                let updated = self.boundaries.updated_parameters(callee);
                for (index, operand) in tensors() {
                    if updated.contains(&index) {
                        self.add_destination(statement, index);
                    } else {
                        self.need_whole(operand, Need::Plain, time);
                    }
                }
            }
            Kind::Return | Kind::Lend(_) => {
                tensors().for_each(|(_, operand)| self.need_whole(operand, Need::Plain, time));
            }
            Kind::Extract(tensor) => self.need_whole(tensor, Need::Strided, time),
            Kind::Compute(_)
            | Kind::Constant(_)
            | Kind::FromElements
            | Kind::Adopt(_)
            | Kind::Foreign => {}
        }
    }

    fn add_sink(&mut self, statement: &Statement<'c>, index: usize) {
        let operand = statement.op.operand(index);
        let usage = self.start_nest(operand, statement);
        self.sinks.insert((statement.op, index), usage.nest);
        self.tensor(operand).uses.push((usage, None));
    }

    /// A sink whose buffer the statement goes on to change.
    fn add_destination(&mut self, statement: &Statement<'c>, index: usize) {
        self.add_sink(statement, index);
        self.claim(statement.op.operand(index), statement.time);
    }
}
