//! What a variable holds.

use std::rc::Rc;

/// A tensor, or a struct of values. A copy shares everything, until one side is updated.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Value<T> {
    Tensor(T),
    Struct(Rc<[Value<T>]>),
}

impl<T: Clone> Value<T> {
    /// What a variable holds while it has no value.
    pub(crate) fn vacant() -> Self {
        Self::Struct(Rc::new([]))
    }

    pub(crate) fn is_vacant(&self) -> bool {
        matches!(self, Self::Struct(fields) if fields.is_empty())
    }

    pub(crate) fn into_tensor(self) -> T {
        match self {
            Self::Tensor(tensor) => tensor,
            Self::Struct(_) => unreachable!("a checked program has no struct for a tensor"),
        }
    }

    /// The part that a path of fields leads to.
    pub(crate) fn part(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |value, &index| match value {
            Self::Struct(fields) => &fields[index],
            Self::Tensor(_) => unreachable!("a checked program takes fields only from structs"),
        })
    }

    /// The same, to be changed where no other name sees it.
    pub(crate) fn part_mut(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |value, &index| match value {
            Self::Struct(fields) => &mut Rc::make_mut(fields)[index],
            Self::Tensor(_) => unreachable!("a checked program takes fields only from structs"),
        })
    }

    /// The value of the same layout that has `change` of each tensor.
    pub(crate) fn try_map<E>(
        &self,
        change: &mut impl FnMut(&T) -> Result<T, E>,
    ) -> Result<Self, E> {
        Ok(match self {
            Self::Tensor(tensor) => Self::Tensor(change(tensor)?),
            Self::Struct(fields) => {
                let fields = fields.iter().map(|field| field.try_map(change));
                Self::Struct(fields.collect::<Result<_, E>>()?)
            }
        })
    }
}
