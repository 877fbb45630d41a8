//! How values depend on the variable of a `grad`.

use std::collections::BTreeMap;
use std::rc::Rc;

use toy_ast::Span;

/// What `grad` cannot go through.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Barrier {
    Loop(Span),
    /// A call, and the index of its function.
    Extern(Span, usize),
}

/// How a tensor depends on the variable. Where ways meet, the greater counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Dependence {
    Constant,
    Differentiable,
    Through(Barrier),
}

/// How a tensor or struct does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Flow {
    /// Every tensor in it alike.
    Whole(Dependence),
    /// Some fields in their own ways, by index, and the others alike.
    Fields(Rc<BTreeMap<usize, Flow>>, Dependence),
}

impl Flow {
    pub(super) const CONSTANT: Self = Self::Whole(Dependence::Constant);

    /// A struct, or the variables of a function.
    pub(super) fn of_fields(
        fields: impl IntoIterator<Item = (usize, Self)>,
        others: Dependence,
    ) -> Self {
        let mut fields: BTreeMap<_, _> = fields.into_iter().collect();
        fields.retain(|_, field| *field != Self::Whole(others));
        if fields.is_empty() {
            Self::Whole(others)
        } else {
            Self::Fields(Rc::new(fields), others)
        }
    }

    fn others(&self) -> Dependence {
        let (Self::Whole(others) | Self::Fields(_, others)) = self;
        *others
    }

    fn fields(&self) -> impl Iterator<Item = (usize, &Self)> {
        let fields = match self {
            Self::Whole(_) => None,
            Self::Fields(fields, _) => Some(fields.iter()),
        };
        fields
            .into_iter()
            .flatten()
            .map(|(&index, field)| (index, field))
    }

    pub(super) fn field(&self, index: usize) -> Self {
        match self {
            Self::Fields(fields, _) if fields.contains_key(&index) => fields[&index].clone(),
            Self::Whole(others) | Self::Fields(_, others) => Self::Whole(*others),
        }
    }

    /// Replaces the part that a path of fields leads to.
    pub(super) fn set(&mut self, path: &[usize], part: Self) {
        let Some((&index, rest)) = path.split_first() else {
            *self = part;
            return;
        };
        let mut field = self.field(index);
        field.set(rest, part);
        match self {
            Self::Fields(fields, others) if field != Self::Whole(*others) => {
                Rc::make_mut(fields).insert(index, field);
            }
            Self::Fields(fields, others) => {
                Rc::make_mut(fields).remove(&index);
                if fields.is_empty() {
                    *self = Self::Whole(*others);
                }
            }
            Self::Whole(others) => *self = Self::of_fields([(index, field)], *others),
        }
    }

    /// A value that may be either.
    pub(super) fn join(&self, other: &Self) -> Self {
        if self == other {
            return self.clone();
        }
        let mut fields = BTreeMap::new();
        for (index, _) in self.fields().chain(other.fields()) {
            let join = || self.field(index).join(&other.field(index));
            fields.entry(index).or_insert_with(join);
        }
        Self::of_fields(fields, self.others().max(other.others()))
    }

    /// The value after it has passed a barrier, which matters only where it depends on the variable.
    pub(super) fn through(&self, barrier: Barrier) -> Self {
        let others = match self.others() {
            Dependence::Constant => Dependence::Constant,
            Dependence::Differentiable | Dependence::Through(_) => Dependence::Through(barrier),
        };
        let fields = self
            .fields()
            .map(|(index, field)| (index, field.through(barrier)));
        Self::of_fields(fields, others)
    }
}
