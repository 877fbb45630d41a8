//! The kinds of value, and when one fits another. `kinds` applies this to a program.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::Span;
use crate::checked::{Struct, Type};
use crate::limits::{MAX_STRUCT_DEPTH, MAX_STRUCT_TENSORS, with_stack};

/// A kind's place in the [`KindTable`]. Equal kinds have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct KindId(usize);

/// What is known of a value when shapes are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Tensor,
    /// The declared struct with this index.
    Named(usize),
    /// A struct literal that has been given no name. It fits any struct of its layout.
    Literal(Rc<[KindId]>),
    /// Whatever is passed for an untyped parameter: the function's index, then the parameter's.
    Parameter(usize, usize),
    /// The result of a mistake. It fits everything, so that no further errors follow.
    Error,
}

/// Why a value does not fit: the innermost two kinds that differ.
pub(super) struct Mismatch {
    pub(super) expected: KindId,
    pub(super) found: KindId,
}

/// How large a kind is.
#[derive(Clone, Copy)]
struct Size {
    depth: usize,
    tensors: usize,
}

/// All kinds of a program. They form a graph with shared parts, so every walk over it is memoised:
/// twenty lines like `var b = {a, a};` describe a million tensors.
pub(super) struct KindTable<'a> {
    structs: &'a [Struct],
    kinds: Vec<Kind>,
    ids: HashMap<Kind, KindId>,
    /// What a function's body needs a parameter to be, and the place that shows it.
    needs: HashMap<KindId, (KindId, Span)>,
    /// The arguments of all calls, for each parameter that takes anything.
    arguments: HashMap<KindId, Vec<KindId>>,
    fitting: HashSet<(KindId, KindId)>,
    sizes: HashMap<KindId, Size>,
}

impl<'a> KindTable<'a> {
    pub(super) fn new(structs: &'a [Struct]) -> Self {
        Self {
            structs,
            kinds: Vec::new(),
            ids: HashMap::new(),
            needs: HashMap::new(),
            arguments: HashMap::new(),
            fitting: HashSet::new(),
            sizes: HashMap::new(),
        }
    }

    pub(super) fn id(&mut self, kind: Kind) -> KindId {
        *self.ids.entry(kind).or_insert_with_key(|kind| {
            self.kinds.push(kind.clone());
            KindId(self.kinds.len() - 1)
        })
    }

    /// The kind of a field, or of a variable that declares a shape or a struct.
    pub(super) fn declared(&mut self, ty: &Type) -> KindId {
        self.id(match ty {
            Type::Struct(index) => Kind::Named(*index),
            Type::Any | Type::Shape(_) => Kind::Tensor,
        })
    }

    /// The kind itself, or for a parameter, what it has turned out to be.
    pub(super) fn resolve(&mut self, id: KindId) -> KindId {
        let Some(&(needed, place)) = self.needs.get(&id) else {
            return id;
        };
        let resolved = with_stack(|| self.resolve(needed));
        self.needs.insert(id, (resolved, place));
        resolved
    }

    pub(super) fn kind(&mut self, id: KindId) -> Kind {
        let id = self.resolve(id);
        self.kinds[id.0].clone()
    }

    /// The place that decided the kind of an untyped parameter.
    pub(super) fn decided_at(&self, id: KindId) -> Option<Span> {
        self.needs.get(&id).map(|&(_, place)| place)
    }

    /// The kinds of a struct's fields, or `None` for anything but a struct.
    pub(super) fn fields(&mut self, id: KindId) -> Option<Rc<[KindId]>> {
        match self.kind(id) {
            Kind::Named(index) => Some(
                self.structs[index]
                    .fields
                    .iter()
                    .map(|f| self.declared(&f.ty))
                    .collect(),
            ),
            Kind::Literal(fields) => Some(fields),
            Kind::Tensor | Kind::Parameter(..) | Kind::Error => None,
        }
    }

    /// Checks that a value fits where `expected` is needed. An untyped parameter on either side
    /// is settled by this, at `place`, to be a tensor, a declared struct or like another parameter.
    pub(super) fn fit(
        &mut self,
        expected: KindId,
        found: KindId,
        place: Span,
    ) -> Result<(), Mismatch> {
        let pair = (self.resolve(expected), self.resolve(found));
        if pair.0 == pair.1 || self.fitting.contains(&pair) {
            return Ok(());
        }
        let mismatch = Mismatch { expected, found };
        match (self.kind(expected), self.kind(found)) {
            (Kind::Error, _) | (_, Kind::Error) => {}
            (Kind::Literal(_), _) | (_, Kind::Literal(_)) => {
                match (self.fields(expected), self.fields(found)) {
                    (Some(expected), Some(found)) if expected.len() == found.len() => {
                        for (&expected, &found) in expected.iter().zip(found.iter()) {
                            with_stack(|| self.fit(expected, found, place))?;
                        }
                        self.fitting.insert(pair);
                    }
                    _ => return Err(mismatch),
                }
            }
            (Kind::Parameter(..), _) => {
                self.needs.insert(pair.0, (pair.1, place));
            }
            (_, Kind::Parameter(..)) => {
                self.needs.insert(pair.1, (pair.0, place));
            }
            _ => return Err(mismatch),
        }
        Ok(())
    }

    /// A callee's kind as one call sees it. `known` starts with the argument for each parameter.
    pub(super) fn substitute(&mut self, id: KindId, known: &mut HashMap<KindId, KindId>) -> KindId {
        let id = self.resolve(id);
        if let Some(&result) = known.get(&id) {
            return result;
        }
        let Kind::Literal(fields) = self.kind(id) else {
            return id;
        };
        let fields = fields
            .iter()
            .map(|&field| with_stack(|| self.substitute(field, known)))
            .collect();
        let result = self.id(Kind::Literal(fields));
        known.insert(id, result);
        result
    }

    /// Notes that some call passes `argument` for a parameter that takes anything.
    pub(super) fn pass(&mut self, parameter: KindId, argument: KindId) {
        self.arguments.entry(parameter).or_default().push(argument);
    }

    /// Forgets the sizes, which arguments passed since may have raised.
    pub(super) fn forget_sizes(&mut self) {
        self.sizes.clear();
    }

    /// Whether a kind is beyond the limits, with the largest argument so far for each parameter.
    pub(super) fn is_too_large(&mut self, id: KindId) -> bool {
        let size = self.size(id);
        size.depth > MAX_STRUCT_DEPTH || size.tensors > MAX_STRUCT_TENSORS
    }

    fn size(&mut self, id: KindId) -> Size {
        let id = self.resolve(id);
        if let Some(&size) = self.sizes.get(&id) {
            return size;
        }
        let fields = self.fields(id);
        let parts = fields
            .as_deref()
            .or(self.arguments.get(&id).map(Vec::as_slice));
        let parts = parts.unwrap_or_default().to_vec();
        let parts: Vec<Size> = parts
            .into_iter()
            .map(|part| with_stack(|| self.size(part)))
            .collect();
        let depth = parts.iter().map(|part| part.depth).max().unwrap_or(0);
        let tensors = parts.iter().map(|part| part.tensors);
        let size = match fields {
            Some(_) => Size {
                depth: depth + 1,
                tensors: tensors.fold(0, usize::saturating_add),
            },
            None => Size {
                depth,
                tensors: tensors.max().unwrap_or(1),
            },
        };
        self.sizes.insert(id, size);
        size
    }
}
