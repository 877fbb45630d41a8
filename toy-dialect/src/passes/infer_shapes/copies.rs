//! The specialisations so far, and which calls each of them serves.

use super::checks::Deferred;
use super::statics::{Frame, Static};
use crate::Function;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Index;
use toy_ast::limits::MAX_SPECIALIZATIONS;
use toy_mlir::{Type, TypeExt};

/// A specialisation's place in [`Copies`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CopyId(usize);

pub(super) struct Specialization<'c> {
    pub(super) generic: Function<'c>,
    /// The generic function itself, if its parameters' shapes are declared.
    pub(super) function: Function<'c>,
    /// The parameters whose values it is specialised on, besides the shapes of all.
    pub(super) consulted: Vec<usize>,
    pub(super) deferred: Vec<Deferred<'c>>,
    /// The static arguments with which those have been checked.
    checked: FxHashSet<Vec<Option<u64>>>,
}

/// The arguments' types, and some parameters, each with its value if that is static.
type Key = (Vec<usize>, Vec<(usize, Option<u64>)>);

/// Those of one function.
#[derive(Default)]
struct Family {
    members: FxHashMap<Key, CopyId>,
    /// Each different list of consulted parameters. Nearly always there is one.
    consulted: Vec<Vec<usize>>,
}

#[derive(Default)]
pub(super) struct Copies<'c> {
    all: Vec<Specialization<'c>>,
    families: FxHashMap<Function<'c>, Family>,
}

fn key(arguments: &[Type<'_>], numbers: &[Static], consulted: &[usize]) -> Key {
    let number = |&param: &usize| (param, numbers[param].ok().map(f64::to_bits));
    (
        arguments.iter().map(|ty| ty.key()).collect(),
        consulted.iter().map(number).collect(),
    )
}

impl<'c> Copies<'c> {
    pub(super) fn find(
        &self,
        generic: Function<'c>,
        arguments: &[Type<'c>],
        numbers: &[Static],
    ) -> Option<CopyId> {
        let family = self.families.get(&generic)?;
        let mut keys = family
            .consulted
            .iter()
            .map(|consulted| key(arguments, numbers, consulted));
        keys.find_map(|key| family.members.get(&key).copied())
    }

    pub(super) fn count(&self, generic: Function<'c>) -> usize {
        self.families
            .get(&generic)
            .map_or(0, |family| family.members.len())
    }

    pub(super) fn add(
        &mut self,
        generic: Function<'c>,
        arguments: &[Type<'c>],
        numbers: &[Static],
        function: Function<'c>,
        frame: Frame<'c>,
    ) -> CopyId {
        let id = CopyId(self.all.len());
        let consulted = Vec::from_iter(frame.consulted);
        let family = self.families.entry(generic).or_default();
        family
            .members
            .insert(key(arguments, numbers, &consulted), id);
        if !family.consulted.contains(&consulted) {
            family.consulted.push(consulted.clone());
        }
        self.all.push(Specialization {
            generic,
            function,
            consulted,
            deferred: frame.deferred,
            checked: FxHashSet::default(),
        });
        id
    }

    /// Whether a call's arguments still need checking. A tree of calls can have any number of different ones, so
    /// past the limit they are left to the checks at run time.
    pub(super) fn needs_check(&mut self, id: CopyId, numbers: &[Static]) -> bool {
        let copy = &mut self.all[id.0];
        let bits = numbers.iter().map(|number| number.ok().map(f64::to_bits));
        !copy.deferred.is_empty()
            && copy.checked.len() < MAX_SPECIALIZATIONS
            && copy.checked.insert(bits.collect())
    }

    /// The functions whose calls all go to copies now.
    pub(super) fn replaced(&self) -> impl Iterator<Item = Function<'c>> {
        let is_replaced = |(&generic, family): (&Function<'c>, &Family)| {
            family
                .members
                .values()
                .all(|&id| self[id].function != generic)
                .then_some(generic)
        };
        self.families.iter().filter_map(is_replaced)
    }
}

impl<'c> Index<CopyId> for Copies<'c> {
    type Output = Specialization<'c>;

    fn index(&self, id: CopyId) -> &Self::Output {
        &self.all[id.0]
    }
}
