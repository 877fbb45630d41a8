//! Everything that the front end can tell of a file, whether or not the file is right.

use std::io::{self, Write};

use crate::tree::Tree;
use crate::{Diagnostic, Feature, Source, Span, checked, syntax};

/// Parses and checks a file. Any text gives a tree, with the errors beside it.
///
/// A statement with a syntax error is left out of the tree, but for the name that it declares, and
/// the names in the rest are resolved as usual. Shapes are not checked, since they depend on the
/// arguments of each call, and a missing `main` is no error here.
///
/// `tests/analysis.rs` walks through the result.
pub fn analyze(source: &Source) -> Analysis {
    let parsed = syntax::parse(source);
    let checked = crate::check::check(&parsed.tree);
    let has_syntax_errors = !parsed.errors.is_empty();
    // What the checks find in a mended tree may follow from what was left out.
    let diagnostics = if has_syntax_errors {
        parsed.errors
    } else {
        checked.diagnostics
    };
    let (program, remains) = if has_syntax_errors || checked.has_errors {
        (None, Some(checked.program))
    } else {
        (Some(checked.program), None)
    };
    Analysis {
        tree: parsed.tree,
        comments: parsed.comments,
        definitions: checked.definitions,
        uses: checked.uses,
        diagnostics,
        has_syntax_errors,
        program,
        remains,
    }
}

/// What [`analyze`] finds. Each list is in the order of the source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The syntax tree. Its types grow with the language, and carry no promise.
    pub tree: Tree,
    /// Each comment, from its `#` to the end of its line.
    pub comments: Vec<Span>,
    /// Each place that introduces a name.
    pub definitions: Vec<Definition>,
    /// Each other place where a name stands, but for those of named arguments.
    pub uses: Vec<Use>,
    /// The errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the syntax is wrong. If so, `diagnostics` is about nothing else.
    pub has_syntax_errors: bool,
    /// What code generation and the interpreter start from, unless there is an error.
    pub program: Option<checked::Program>,
    /// If there is an error, the program without its faulty statements. It keeps none of the promises of a checked one.
    #[doc(hidden)]
    pub remains: Option<checked::Program>,
}

impl Analysis {
    /// Writes the tree as the tutorial's `-emit=ast` does: one node to a line, with its location in
    /// `source`. Returns the span of each node that has a location, in order.
    ///
    /// # Errors
    ///
    /// Those of `out`, which should be buffered.
    pub fn dump(&self, source: &Source, out: &mut impl Write) -> io::Result<Vec<Span>> {
        crate::dump::dump(&self.tree, source, out)
    }

    /// Every use of a struct or an extension, in the order of the source. New spellings of numbers
    /// and names do not count, and neither does broadcasting, which only shapes reveal.
    pub fn features(&self) -> Vec<Feature> {
        crate::features::find(&self.tree, &self.uses)
    }

    /// What the name at a byte offset means, be it a use or a definition. Its end counts as part of it.
    pub fn target_at(&self, offset: u32) -> Option<Target> {
        let index = self
            .definitions
            .partition_point(|definition| definition.span.end < offset);
        if self
            .definitions
            .get(index)
            .is_some_and(|definition| definition.span.start <= offset)
        {
            return Some(Target::Definition(index));
        }
        let found = self
            .uses
            .get(self.uses.partition_point(|name| name.span.end < offset))?;
        (found.span.start <= offset).then_some(found.target)
    }

    /// The places of all uses of a definition or a built-in.
    pub fn uses_of(&self, target: Target) -> impl Iterator<Item = Span> {
        self.uses
            .iter()
            .filter(move |name| name.target == target)
            .map(|name| name.span)
    }
}

/// The introduction of a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The name.
    pub name: String,
    /// What it names.
    pub kind: DefinitionKind,
    /// Where the name stands.
    pub span: Span,
}

/// What a [`Definition`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefinitionKind {
    /// A function, of any linkage.
    Function,
    /// A struct.
    Struct,
    /// A struct's field.
    Field,
    /// A `const`.
    Const,
    /// A function's parameter.
    Parameter,
    /// A variable, or a loop's counter.
    Variable,
}

/// A name that is read, assigned or called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Use {
    /// Where the name stands.
    pub span: Span,
    /// What it means.
    pub target: Target,
}

/// What a name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The one with this index in [`Analysis::definitions`].
    Definition(usize),
    /// The built-in function or value of this name.
    Builtin(&'static str),
    /// Nothing, because of a mistake.
    Unknown,
}
