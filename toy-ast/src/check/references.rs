//! Keeps where each name is defined, and what each use of one means.

use crate::Span;
use crate::analysis::{Definition, DefinitionKind, Target, Use};
use crate::tree::Name;

#[derive(Default)]
pub(super) struct References {
    definitions: Vec<Definition>,
    /// Each use that has a definition, and the place of the name there.
    links: Vec<(Span, Span)>,
    other_uses: Vec<Use>,
}

impl References {
    pub(super) fn define(&mut self, name: &Name, kind: DefinitionKind) {
        // A mended tree has nameless definitions.
        if !name.text.is_empty() {
            self.definitions.push(Definition {
                name: name.text.clone(),
                kind,
                span: name.span,
            });
        }
    }

    pub(super) fn link(&mut self, span: Span, definition: Span) {
        self.links.push((span, definition));
    }

    pub(super) fn builtin(&mut self, span: Span, name: &'static str) {
        self.other_uses.push(Use {
            span,
            target: Target::Builtin(name),
        });
    }

    pub(super) fn unknown(&mut self, span: Span) {
        self.other_uses.push(Use {
            span,
            target: Target::Unknown,
        });
    }

    pub(super) fn into_sorted(self) -> (Vec<Definition>, Vec<Use>) {
        let Self {
            mut definitions,
            links,
            other_uses: mut uses,
        } = self;
        definitions.sort_by_key(|definition| definition.span);
        for (span, definition) in links {
            let index = definitions.binary_search_by_key(&definition, |definition| definition.span);
            let target = index.map_or(Target::Unknown, Target::Definition);
            uses.push(Use { span, target });
        }
        uses.sort_by_key(|name| name.span);
        (definitions, uses)
    }
}
